import { TimeLimit } from './time-limit';

jest.useFakeTimers();

test('the time stands still during a hold, and an alarm comes that much later', async () => {
  const time = new TimeLimit(10_000);
  const [alarm, calledOff] = [jest.fn(), jest.fn()];
  time.whenLeft(2000, alarm);
  time.whenLeft(2000, calledOff)();
  await jest.advanceTimersByTimeAsync(3000);

  const wait = new Promise((resolve) => setTimeout(resolve, 60_000));
  void time.holdDuring(wait);
  await jest.advanceTimersByTimeAsync(60_000);
  expect(time.leftMs).toBe(7000);

  await jest.advanceTimersByTimeAsync(4999);
  expect(alarm).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(50);
  expect(alarm).toHaveBeenCalledTimes(1);
  expect(calledOff).not.toHaveBeenCalled();
});
