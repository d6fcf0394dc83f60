package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.system.Program;
import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes where the forks run. */
final class Machine {
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

  private Machine() {}

  static Run.Environment describe(Reply.Described jvm, List<String> jvmArgs) {
    return new Run.Environment(
        jvm.javaVersion(),
        jvm.vendor(),
        jvm.vmName(),
        jvmArgs,
        jvm.maxHeapBytes(),
        jvm.compilerBlackhole() ? Run.BlackholeMode.COMPILER : Run.BlackholeMode.FIELD,
        System.getProperty("os.name"),
        System.getProperty("os.version"),
        System.getProperty("os.arch"),
        cpuModel().orElse(null),
        jvm.cores(),
        Machine.class.getPackage().getImplementationVersion());
  }

  private static Optional<String> cpuModel() {
    String os = System.getProperty("os.name");
    Path anywhere = Path.of(".");
    if (os.startsWith("Mac")) {
      return Program.run(anywhere, "sysctl", "-n", "machdep.cpu.brand_string").lines().stream()
          .findFirst();
    }
    if (os.startsWith("Windows")) {
      String key = "HKLM\\HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\0";
      return valueAfter(
          "ProcessorNameString\\s+REG_SZ", Program.run(anywhere, "reg", "query", key).lines());
    }
    try {
      List<String> lines = Files.readAllLines(CPU_INFO);
      // Linux on Arm has no name for the model, only a number.
      return valueAfter("model name\\s*:", lines)
          .or(() -> valueAfter("CPU part\\s*:", lines).map(part -> "Arm part " + part));
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }

  private static Optional<String> valueAfter(String label, List<String> lines) {
    Pattern entry = Pattern.compile("\\s*" + label + "(.+)");
    return lines.stream()
        .map(entry::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .map(match -> match.group(1).strip());
  }
}
