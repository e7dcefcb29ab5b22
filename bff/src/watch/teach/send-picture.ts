import type { Context } from 'koa';
import type { ArtifactStore } from '../../artifacts/store';
import { HttpProblem } from '../../platform/http/problem';

export async function sendPicture(
  artifacts: ArtifactStore,
  ctx: Context,
  sha256: string | null | undefined,
): Promise<Buffer> {
  const picture = sha256 && (await artifacts.read(sha256));
  if (!picture) throw new HttpProblem(404, 'picture_not_found', 'There is no such picture.');
  // Learning again puts a new picture at the same address.
  ctx.set('Cache-Control', 'private, no-cache');
  return picture;
}
