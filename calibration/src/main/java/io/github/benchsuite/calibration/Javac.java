package io.github.benchsuite.calibration;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.host.Harness;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles the suites that figures generate. */
public final class Javac {

  /** The name of such a suite's class. */
  public static final String SUITE = "Bench";

  private Javac() {}

  /** Writes a suite into a folder, given its own members and the body of its {@code register}. */
  public static Path suite(Path folder, String members, String registrations, List<Path> jars)
      throws IOException {
    Path source = folder.resolve(SUITE + ".java");
    AtomicFile.write(
        source,
        """
        import io.github.benchsuite.*;
        import java.util.*;
        import java.util.stream.*;

        public class %s implements Suite {
          %s
          public void register(Benchmarks b) {
            try {
              %s
            } catch (Exception e) {
              throw new IllegalStateException(e);
            }
          }
        }
        """
            .formatted(SUITE, members, registrations));
    String classpath =
        Stream.concat(jars.stream(), Stream.of(Harness.onThisClasspath().runtime()))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    if (ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.err, System.err, "-proc:none", "-cp", classpath, source.toString())
        != 0) {
      throw new IOException(source + " does not compile");
    }
    return folder;
  }
}
