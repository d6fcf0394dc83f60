package io.github.benchsuite.internal.store;

import io.github.benchsuite.internal.protocol.ArtifactInfo;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jdbi.v3.core.Handle;

/**
 * The files of parts. They lie in the database, so that all servers have them and one backup holds
 * all.
 */
public record ArtifactTable(Handle sql) {
  /** One of the same name is replaced. */
  public void put(long partId, String name, byte[] content) {
    sql.execute(
        """
        insert into artifacts (part_id, name, bytes, sha256, content) values (?, ?, ?, ?, ?)
        on conflict (part_id, name) do update set bytes = excluded.bytes, sha256 = excluded.sha256, content = excluded.content
        """,
        partId,
        name,
        content.length,
        DigestUtils.sha256Hex(content),
        content);
  }

  /** By their parts, and then their names. */
  public List<ArtifactInfo> ofRun(long runId, String afterPart, String afterName, int most) {
    return sql.select(
            """
            select p.name as part, a.name, a.bytes, a.sha256
            from artifacts a join parts p on p.id = a.part_id
            where p.run_id = ? and (p.name, a.name) > (?, ?) order by p.name, a.name limit ?
            """,
            runId,
            afterPart,
            afterName,
            most)
        .map(
            (row, context) ->
                new ArtifactInfo(
                    row.getString("part"),
                    row.getString("name"),
                    row.getLong("bytes"),
                    row.getString("sha256")))
        .list();
  }

  public Optional<byte[]> content(long partId, String name) {
    return sql.select("select content from artifacts where part_id = ? and name = ?", partId, name)
        .mapTo(byte[].class)
        .findOne();
  }
}
