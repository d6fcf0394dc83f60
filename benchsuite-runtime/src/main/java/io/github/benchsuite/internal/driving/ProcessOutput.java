package io.github.benchsuite.internal.driving;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.concurrent.ThreadFactory;
import java.util.stream.Stream;

/** The start of what a process printed. */
public record ProcessOutput(String stdout, String stderr) {
  private static final int KEPT_BYTES = 1 << 20;
  private static final ThreadFactory READERS = Threads.named("output");

  /** A server that the process started may keep its pipes open for ever. */
  private static final long DRAIN_MILLIS = 1_000;

  /** Other threads read, since a read hears no interrupt and a full pipe would stop the process. */
  public static ProcessOutput await(Process process) throws IOException, InterruptedException {
    Pipe stdout = new Pipe(process.getInputStream());
    Pipe stderr = new Pipe(process.getErrorStream());
    try {
      process.getOutputStream().close();
      process.waitFor();
    } finally {
      if (process.isAlive()) {
        Stream.concat(Stream.of(process.toHandle()), process.descendants())
            .toList()
            .forEach(ProcessHandle::destroyForcibly);
      }
    }
    return new ProcessOutput(stdout.text(), stderr.text());
  }

  private static final class Pipe {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final Thread reader;

    Pipe(InputStream stream) {
      reader = READERS.newThread(() -> read(stream));
      reader.start();
    }

    String text() throws InterruptedException {
      reader.join(DRAIN_MILLIS);
      return kept.toString(Charset.forName(System.getProperty("native.encoding")));
    }

    private void read(InputStream stream) {
      byte[] chunk = new byte[8192];
      try (stream) {
        for (int length; (length = stream.read(chunk)) >= 0; ) {
          kept.write(chunk, 0, Math.min(length, KEPT_BYTES - kept.size()));
        }
      } catch (IOException closed) {
        // What came until then is all there is.
      }
    }
  }
}
