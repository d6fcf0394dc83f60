package io.github.benchsuite.internal.store;

import io.github.benchsuite.internal.protocol.BenchmarkInfo;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The benchmarks of organisations. */
public record BenchmarkTable(Handle sql) {
  /**
   * Makes it if need be, and holds it until the transaction ends, so that racing parts take turns.
   */
  public long lock(long orgId, String slug) {
    sql.execute(
        "insert into benchmarks (org_id, slug) values (?, ?) on conflict do nothing", orgId, slug);
    sql.execute("update benchmarks set slug = slug where org_id = ? and slug = ?", orgId, slug);
    return find(orgId, slug).orElseThrow();
  }

  public Optional<Long> find(long orgId, String slug) {
    return sql.select("select id from benchmarks where org_id = ? and slug = ?", orgId, slug)
        .mapTo(Long.class)
        .findOne();
  }

  /** By their slugs. An empty module stands for any. */
  public List<BenchmarkInfo> list(long orgId, String module, String afterSlug, int most) {
    return sql.createQuery(
            """
            select b.slug, count(*) as runs, max(r.started_at) as latest
            from benchmarks b join runs r on r.benchmark_id = b.id
            where b.org_id = :org and b.slug > :after
              and (:module = '' or exists (select 1 from parts p where p.benchmark_id = b.id and p.module = :module))
            group by b.slug order by b.slug limit :most
            """)
        .bind("org", orgId)
        .bind("after", afterSlug)
        .bind("module", module)
        .bind("most", most)
        .map(
            (row, context) ->
                new BenchmarkInfo(
                    row.getString("slug"),
                    row.getLong("runs"),
                    Instant.ofEpochMilli(row.getLong("latest"))))
        .list();
  }
}
