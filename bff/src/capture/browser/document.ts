import type { Box } from '../../pictures/types';
import type { Point, Scene } from '../gates/scene';

import type { Session } from './devtools';
import { IN_PAGE } from './in-page';
import type { PictureArea } from './picture-area';
import type { Reading } from './reading';

const MOST_CLOSED_ROOTS = 200;

/** The part of DevTools' `DOM.Node` that is read here. */
interface TreeNode {
  backendNodeId: number;
  shadowRootType?: string;
  children?: TreeNode[];
  shadowRoots?: TreeNode[];
}

/** Reads one document, through the functions of `in-page/reader.ts`. Its calls fail once the document has gone. */
export class DocumentReader {
  private constructor(
    private readonly session: Session,
    private readonly contextId: number,
    private readonly objectId: string | undefined,
  ) {}

  static async open(session: Session, frameId: string): Promise<DocumentReader> {
    const { executionContextId: contextId } = await session.send('Page.createIsolatedWorld', {
      frameId,
    });
    const { result } = await session.send('Runtime.evaluate', {
      expression: `${IN_PAGE.reader}; document`,
      contextId,
    });
    return new DocumentReader(session, contextId, result.objectId);
  }

  changedMarkup(mostChars: number, isGlance = false): Promise<Reading | null> {
    return this.call(`changedMarkup(${mostChars}, ${isGlance})`);
  }

  scene(): Promise<Scene | null> {
    return this.call('scene()');
  }

  /** `control` counts those of the last scene. */
  aim(control: number): Promise<Point | null> {
    return this.call(`aim(${control})`);
  }

  pictureArea(): Promise<PictureArea | null> {
    return this.call('pictureArea()');
  }

  logoBox(): Promise<Box | null> {
    return this.call('logoBox()');
  }

  endAnimations(mostMs: number): Promise<unknown> {
    return this.call(`endAnimations(${mostMs})`);
  }

  loadFavicon(): Promise<string | null> {
    return this.call('loadFavicon()');
  }

  /** Makes the document's closed shadow roots readable from now on. Only a page that has some pays for its tree. */
  async openClosedRoots(): Promise<void> {
    const { session, objectId, contextId } = this;
    const { outerHTML } = await session.send('DOM.getOuterHTML', {
      objectId,
      includeShadowDOM: true,
    });
    if (!outerHTML.includes('shadowrootmode="closed"')) return;
    const { node } = await session.send('DOM.describeNode', { objectId, depth: -1, pierce: true });
    await Promise.all(
      closedRootsIn(node)
        .slice(0, MOST_CLOSED_ROOTS)
        .map(async ({ backendNodeId }) => {
          const { object } = await session.send('DOM.resolveNode', {
            backendNodeId,
            executionContextId: contextId,
          });
          await session.send('Runtime.callFunctionOn', {
            objectId: object.objectId,
            functionDeclaration: 'function () { inPage.adoptClosedRoot(this) }',
          });
        }),
    );
  }

  private async call<Result>(call: string): Promise<Result | null> {
    const { result } = await this.session.send('Runtime.evaluate', {
      expression: `inPage.${call}`,
      contextId: this.contextId,
      returnByValue: true,
      awaitPromise: true,
    });
    return result.subtype === 'error' ? null : ((result.value as Result | undefined) ?? null);
  }
}

function closedRootsIn(node: TreeNode): TreeNode[] {
  const inner = [...(node.shadowRoots ?? []), ...(node.children ?? [])].flatMap(closedRootsIn);
  return node.shadowRootType === 'closed' ? [node, ...inner] : inner;
}
