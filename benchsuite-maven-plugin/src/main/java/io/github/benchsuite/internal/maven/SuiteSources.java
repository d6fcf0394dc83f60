package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Guesses from its sources whether a module has benchmarks, since it may never be compiled. */
final class SuiteSources {
  private static final Pattern SUITE =
      Pattern.compile("io\\.github\\.benchsuite\\.(Suite|Bencher|Benchmarks|\\*)");
  private static final Pattern JMH_BENCHMARK =
      Pattern.compile("(?m)^\\s*@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

  private SuiteSources() {}

  /** A module that its settings skip counts as having none. */
  static boolean areIn(MavenProject project, Reactor reactor) {
    if (Reactor.isAggregator(project)) {
      return false;
    }
    Optional<List<String>> includes = includesOf(project, reactor);
    if (includes.isEmpty()) {
      return false;
    }
    List<String> tests = project.getTestCompileSourceRoots();
    List<String> all =
        Stream.concat(tests.stream(), project.getCompileSourceRoots().stream()).toList();
    boolean usesJmh =
        project.getDependencies().stream()
            .anyMatch(each -> each.getArtifactId().equals("jmh-core"));
    return anyMentions(SUITE, tests, type -> type.isIncludedBy(includes.get()))
        || (usesJmh
            && anyMentions(JMH_BENCHMARK, all, type -> type.isIncludedAsJmhBy(includes.get())));
  }

  private static Optional<List<String>> includesOf(MavenProject project, Reactor reactor) {
    try {
      return MavenSettings.read(reactor, reactor.participant(project))
          .map(settings -> settings.selection().includes());
    } catch (UserError reportedWhenItIsBuilt) {
      return Optional.of(Settings.Selection.DEFAULT_INCLUDES);
    }
  }

  private static boolean anyMentions(
      Pattern text, List<String> roots, Predicate<SuiteClass> included) {
    for (Path root : roots.stream().map(Path::of).filter(Files::isDirectory).toList()) {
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
