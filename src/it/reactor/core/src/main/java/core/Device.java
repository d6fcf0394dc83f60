package core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Something that only one JVM can use at a time. */
public final class Device {
  private Device() {}

  /** Holds a file beside the modules for a while, and throws if another JVM holds it. */
  public static Path use() throws IOException, InterruptedException {
    Path busy = Files.createFile(Path.of("../busy"));
    Thread.sleep(Long.getLong("holdMillis", 0));
    Files.delete(busy);
    return busy;
  }
}
