/** The tables that have one of these texts in any column. It goes by the database's own list, so it misses none. */
export async function tablesHolding(reins, texts) {
  const holds = texts.map((text) => `strpos(it::text, ''${text}'') > 0`).join(" or ");
  const rows = await reins.sql(`
    create temporary table holding (name text);
    do $$ declare name text; begin
      for name in select tablename from pg_tables where schemaname = 'reins' loop
        execute format('insert into holding select %L from reins.%I it where ${holds} limit 1', name, name);
      end loop;
    end $$;
    select name from holding order by name`);
  return rows.map(({ name }) => name);
}
