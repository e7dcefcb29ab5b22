import { problemSchema } from '@phishdown/contract';
import { ROUTES, type Route } from '@phishdown/contract/routes';
import * as z from 'zod/mini';
import {
  createDocument,
  type ZodOpenApiContentObject,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';
import { VERSION } from '../platform/paths';
import { adjustSchema } from './adjust-schema';

const INTEGER_PARAMETERS = ['id', 'view', 'step', 'request', 'noticeId'];
/** `z.int()` would add bounds, which can change the type in a generated client. */
const INTEGER = z.number().check(z.meta({ type: 'integer' }));

export function openApiDocument(): { openapi: string; [field: string]: unknown } {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of ROUTES)
    paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  const document = createDocument(
    {
      openapi: '3.0.3',
      info: { title: 'PhishDown', version: VERSION, license: { name: 'MIT' } },
      servers: [{ url: '/' }],
      paths,
      components: {
        securitySchemes: { operator: { type: 'http', scheme: 'bearer' } },
        responses: {
          Problem: {
            description: 'RFC 9457 problem details. A 429 or 503 has Retry-After.',
            content: { 'application/problem+json': { schema: problemSchema } },
          },
        },
      },
    },
    { override: adjustSchema },
  );
  return { ...document };
}

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { path, tag, summary, query, body, reply, status = 200, access, error } = route;
  const needsKey = access !== 'anyone' && access !== 'visitor';
  return {
    operationId: operationIdOf(route),
    tags: [tag],
    summary,
    ...(needsKey && { description: `It needs a key with the role ${access}, or a higher one.` }),
    security: needsKey ? [{ operator: [] }] : [],
    requestParams: { path: pathParametersOf(path), ...(query && { query }) },
    requestBody: body && { required: true, content: contentOf(body === 'bytes' ? '*/*' : body) },
    responses: {
      [status]: { description: summary, content: reply && contentOf(reply) },
      default: error
        ? { description: 'An error.', content: contentOf(error) }
        : { $ref: '#/components/responses/Problem' },
    },
  };
}

/** Generated clients name their methods after it: `GET /api/scan/{id}` is `getScanId`. */
function operationIdOf({ method, path }: Route): string {
  return (
    method +
    path.replace(/^\/api/, '').replace(/\W+(\w?)/g, (_gap, letter: string) => letter.toUpperCase())
  );
}

function pathParametersOf(path: string): z.ZodMiniObject {
  const names = path.match(/(?<=\{)\w+/g) ?? [];
  return z.object(
    Object.fromEntries(
      names.map((name) => [name, INTEGER_PARAMETERS.includes(name) ? INTEGER : z.string()]),
    ),
  );
}

function contentOf(schemaOrMediaType: z.ZodMiniType | string): ZodOpenApiContentObject {
  return typeof schemaOrMediaType === 'string'
    ? { [schemaOrMediaType]: { schema: { type: 'string', format: 'binary' } } }
    : { 'application/json': { schema: schemaOrMediaType } };
}
