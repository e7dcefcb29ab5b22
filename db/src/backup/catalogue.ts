// Turns a database's catalogue into the statements that make it again. It knows the kinds of object that our
// migrations and the job queue use, and refuses a database that holds any other.
import type pg from 'pg';
import type { Entry } from './archive';
import type { Section } from './write-archive';

const SHARED = `
  with schemas as (
    select oid, nspname from pg_namespace where nspname !~ '^pg_' and nspname <> 'information_schema'
  ), relations as (
    select pg_class.*, nspname, format('%I.%I', nspname, relname) as path,
      coalesce(' with (' || array_to_string(reloptions, ', ') || ')', '') as options
    from pg_class join schemas on schemas.oid = relnamespace
  ), columns as (
    select pg_attribute.*, typstorage, adbin, format('%I %s', attname, format_type(atttypid, atttypmod))
      || case when attcollation <> typcollation then ' collate ' || attcollation::regcollation else '' end
      || case when attgenerated = 's' then format(' generated always as (%s) stored', pg_get_expr(adbin, adrelid)) else '' end
      || case when attnotnull then ' not null' else '' end as definition
    from pg_attribute join pg_type on pg_type.oid = atttypid
    left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
    where attnum > 0 and not attisdropped and attrelid in (select oid from relations)
  ), sequences as materialized (
    select relations.*, seqtypid, deptype, refobjid::regclass as owner_table, attname, attidentity,
      format('start %s increment %s minvalue %s maxvalue %s cache %s %s', seqstart, seqincrement,
        seqmin, seqmax, seqcache, case when seqcycle then 'cycle' end) as steps
    from relations join pg_sequence on seqrelid = relations.oid
    left join pg_depend on classid = 'pg_class'::regclass and objid = relations.oid and deptype in ('a', 'i')
    left join columns on attrelid = refobjid and attnum = refobjsubid
  )`;

const listOf = (part: string): string =>
  `(select string_agg(${part}, ', ' order by attnum) from columns where attrelid = relations.oid)`;

const constraints = (types: string): string => `
  select nspname, conname, format('alter table %s add constraint %I %s', path, conname, pg_get_constraintdef(c.oid))
  from relations join pg_constraint c on conrelid = relations.oid where contype in (${types}) order by c.oid`;

/** Each kind of entry, with a query for its schema, name and statement, in the order in which they must be made. */
type Kinds = [kind: string, query: string][];

const BEFORE_ROWS: Kinds = [
  ['ENCODING', `select '', 'ENCODING', 'SET client_encoding = ''UTF8'''`],
  ['STDSTRINGS', `select '', 'STDSTRINGS', 'SET standard_conforming_strings = ''on'''`],
  [
    'SEARCHPATH',
    `select '', 'SEARCHPATH', 'SELECT pg_catalog.set_config(''search_path'', '''', false)'`,
  ],
  [
    'SCHEMA',
    `select '', nspname, format('create schema %I', nspname) from schemas where nspname <> 'public'`,
  ],
  [
    'TYPE',
    `select nspname, relname, format('create type %s as (%s)', path, ${listOf('definition')})
     from relations where relkind = 'c' order by oid`,
  ],
  [
    'TABLE',
    `select nspname, relname, concat_ws('; ',
       format('create %s table %s (%s)%s', case when relpersistence = 'u' then 'unlogged' end, path,
         ${listOf('definition')}, options),
       'alter table ' || path || ' ' || ${listOf(`case when attstorage <> typstorage then
         format('alter %I set storage %s', attname, case attstorage
           when 'e' then 'external' when 'm' then 'main' when 'p' then 'plain' else 'extended' end) end`)},
       case when relrowsecurity then format('alter table %s enable row level security', path) end)
     from relations where relkind = 'r' order by oid`,
  ],
  [
    'SEQUENCE',
    `select nspname, relname, case when deptype = 'i'
       then format('alter table %s alter %I add generated %s as identity (sequence name %s %s)', owner_table,
         attname, case attidentity when 'a' then 'always' else 'by default' end, path, steps)
       else format('create sequence %s as %s %s owned by %s', path, seqtypid::regtype, steps,
         coalesce(owner_table || '.' || quote_ident(attname), 'none')) end
     from sequences order by oid`,
  ],
  [
    'FUNCTION',
    `select nspname, proname, pg_get_functiondef(pg_proc.oid)
     from pg_proc join schemas on schemas.oid = pronamespace order by pg_proc.oid`,
  ],
  [
    'DEFAULT',
    `select nspname, relname, format('alter table %s alter %I set default %s', path, attname, pg_get_expr(adbin, attrelid))
     from relations join columns on attrelid = relations.oid where atthasdef and attgenerated = ''
     order by attrelid, attnum`,
  ],
  [
    'VIEW',
    `select nspname, relname, format('create view %s%s as %s', path, options, rtrim(pg_get_viewdef(oid), ';'))
     from relations where relkind = 'v' order by oid`,
  ],
];

const ROWS: Kinds = [
  [
    'TABLE DATA',
    `select nspname, relname, format('COPY %s (%s) FROM stdin', path, ${listOf("case when attgenerated = '' then quote_ident(attname) end")})
     from relations where relkind = 'r' order by oid`,
  ],
  [
    'SEQUENCE SET',
    `select nspname, relname, format('select pg_catalog.setval(%L, %s)', path, pg_sequence_last_value(oid))
     from sequences where pg_sequence_last_value(oid) is not null order by oid`,
  ],
];

const AFTER_ROWS: Kinds = [
  ['CONSTRAINT', constraints("'p', 'u', 'c', 'x'")],
  [
    'INDEX',
    `select nspname, relname, pg_get_indexdef(oid) from relations
     where relkind = 'i' and oid not in (select conindid from pg_constraint where contype <> 'f') order by oid`,
  ],
  ['FK CONSTRAINT', constraints("'f'")],
];

const UNKNOWN_OBJECTS = `
  select pg_describe_object(classid, objid, 0) from pg_depend
  where refclassid = 'pg_namespace'::regclass and refobjid in (select oid from schemas)
    and classid not in ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_default_acl'::regclass)
    and not (classid = 'pg_type'::regclass and objid in (select reltype from relations))
  union all select path from relations where relkind not in ('r', 'i', 'S', 'v', 'c') or relhassubclass
  union all select 'column ' || attname from columns where attgenerated not in ('', 's')
  union all select 'trigger ' || tgname from pg_trigger where not tgisinternal
  union all select 'policy ' || polname from pg_policy`;

/** The tables, by their quoted names. */
export async function tablesOf(client: pg.Client): Promise<string[]> {
  return (await ask(client, "select path from relations where relkind = 'r' order by oid")).flat();
}

/** `client` must have an empty search path, so that Postgres writes every name with its schema. */
export async function sectionsOf(client: pg.Client): Promise<Section[]> {
  const [unknown] = (await ask(client, UNKNOWN_OBJECTS)).flat();
  if (unknown)
    throw new Error(
      `The database holds something that PhishDown did not make (${unknown}). To back that up, install a pg_dump that is as new as the server.`,
    );
  const sections: Section[] = [];
  for (const [at, kinds] of [BEFORE_ROWS, ROWS, AFTER_ROWS].entries()) {
    const entries: Entry[] = [];
    for (const [kind, query] of kinds)
      for (const [schema = '', name = '', statement] of await ask(client, query)) {
        const slot = kind === 'TABLE DATA' ? 'copy' : 'sql';
        entries.push({ kind, schema, name, sql: '', copy: '', [slot]: `${statement};\n` });
      }
    sections.push({ number: at + 2, entries });
  }
  return sections;
}

async function ask(client: pg.Client, query: string): Promise<string[][]> {
  return (await client.query<string[]>({ text: `${SHARED} ${query}`, rowMode: 'array' })).rows;
}
