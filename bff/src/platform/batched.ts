const MOST_AT_ONCE = 100;

interface Call<Input, Output> {
  input: Input;
  resolve(this: void, output: Output): void;
  reject(this: void, error: unknown): void;
}

/**
 * Gathers the calls of one turn of the event loop into one call of `run`, which gives an output for each input, in
 * order. A lone call waits for nobody, and every answer comes from work that began after it was asked for.
 */
export function batched<Input, Output>(
  run: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const waiting: Call<Input, Output>[] = [];

  function answerWaiting(): void {
    while (waiting.length > 0) void answer(waiting.splice(0, MOST_AT_ONCE));
  }

  async function answer(calls: Call<Input, Output>[]): Promise<void> {
    try {
      const outputs = await run(calls.map(({ input }) => input));
      calls.forEach(({ resolve }, at) => resolve(outputs[at] as Output));
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  return (input) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ input, resolve, reject }) === 1) setImmediate(answerWaiting);
    });
}
