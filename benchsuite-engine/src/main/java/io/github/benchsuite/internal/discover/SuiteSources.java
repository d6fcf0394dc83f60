package io.github.benchsuite.internal.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.message.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses from its sources whether a module has benchmarks, since it may never be compiled. */
public final class SuiteSources {
  private static final Pattern SUITE =
      Pattern.compile("io\\.github\\.benchsuite\\.(Suite|Bencher|Benchmarks|\\*)");
  private static final Pattern JMH_BENCHMARK =
      Pattern.compile("(?m)^\\s*@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

  private SuiteSources() {}

  public static boolean areIn(ModuleInput.Sources sources, List<String> includes) {
    List<Path> all = Stream.concat(sources.tests().stream(), sources.main().stream()).toList();
    return anyMentions(SUITE, sources.tests(), type -> type.isIncludedBy(includes))
        || (sources.usesJmh()
            && anyMentions(JMH_BENCHMARK, all, type -> type.isIncludedAsJmhBy(includes)));
  }

  private static boolean anyMentions(
      Pattern text, List<Path> roots, Predicate<SuiteClass> included) {
    for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
      try {
        for (Path file : FileGlob.below(root, each -> included.test(classOf(root, each)))) {
          // This encoding can read any bytes, and the text is ASCII.
          if (text.matcher(Files.readString(file, ISO_8859_1)).find()) {
            return true;
          }
        }
      } catch (IOException e) {
        throw new UserError("look for suites in " + root, e);
      }
    }
    return false;
  }

  private static SuiteClass classOf(Path root, Path source) {
    String path = root.relativize(source).toString();
    return new SuiteClass(path.replaceFirst("\\.\\w+$", "").replace(File.separatorChar, '.'));
  }
}
