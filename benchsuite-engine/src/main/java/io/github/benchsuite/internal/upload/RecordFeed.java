package io.github.benchsuite.internal.upload;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.remote.Connection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Sends a file of records in batches, also while it grows. The file is the queue, so a slow server
 * costs no memory and holds no task up. Each batch says where it starts, so none counts twice.
 */
final class RecordFeed {
  private static final int BATCH_BYTES = 1 << 20;
  private static final int BYTES_AT_A_BEAT = 8 * BATCH_BYTES;

  private final Connection connection;
  private final Manifest part;
  private final Path file;
  private long bytesDone;
  private long recordsDone;

  RecordFeed(Connection connection, Manifest part, Path file) {
    this.connection = connection;
    this.part = part;
    this.file = file;
  }

  /**
   * Sends what is new, as far as the server lacks it.
   *
   * @param stored how many records the server is known to have
   * @param growing whether a last line without its end is still being written
   */
  void send(long stored, boolean growing) {
    // A file that grows as fast as it is sent must not keep the heartbeats waiting.
    long end =
        growing ? Math.min(file.toFile().length(), bytesDone + BYTES_AT_A_BEAT) : Long.MAX_VALUE;
    while (bytesDone < end) {
      byte[] batch = next(growing);
      if (batch.length == 0) {
        return;
      }
      List<String> lines =
          new String(batch, UTF_8)
              .replaceFirst("^\\uFEFF", "")
              .lines()
              .filter(line -> !line.isBlank())
              .toList();
      if (recordsDone + lines.size() > stored) {
        connection.send(
            "POST",
            part.path() + "/records?from=" + recordsDone,
            "application/x-ndjson",
            String.join("\n", lines).getBytes(UTF_8));
      }
      bytesDone += batch.length;
      recordsDone += lines.size();
    }
  }

  private byte[] next(boolean growing) {
    for (int size = BATCH_BYTES; ; size *= 2) {
      byte[] bytes = read(size);
      boolean atTheEnd = bytes.length < size;
      int wholeLines = ArrayUtils.lastIndexOf(bytes, (byte) '\n') + 1;
      if ((atTheEnd && !growing) || size > Limits.BODY_BYTES) {
        return bytes;
      }
      if (atTheEnd || wholeLines > 0) {
        return Arrays.copyOf(bytes, wholeLines);
      }
    }
  }

  private byte[] read(int size) {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(bytesDone);
      return in.readNBytes(size);
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
  }
}
