package io.github.benchsuite.internal.discover;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.wire.Command;
import io.github.benchsuite.internal.wire.Reply;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks one fork about all suites, and starts another whenever a suite takes that one down. */
public final class Discovery implements AutoCloseable {
  /** Anonymous and local classes, and the descriptors of packages and modules. */
  private static final Pattern NEVER_A_SUITE = Pattern.compile("\\$\\d|-info$|^META-INF");

  private final Launcher launcher;
  private final List<String> includes;
  private final Duration timeout;
  private @Nullable Fork fork;
  private int forksStarted;

  private Discovery(Launcher launcher, List<String> includes, Duration timeout) {
    this.launcher = launcher;
    this.includes = includes;
    this.timeout = timeout;
  }

  /** Finds the suites in a folder of classes. It is empty if the folder has no classes at all. */
  public static Optional<Discovered> of(
      Path classes, List<String> includes, Launcher launcher, Duration timeout) {
    List<String> classNames = classNamesIn(classes);
    if (classNames.isEmpty()) {
      return Optional.empty();
    }
    try (Discovery discovery = new Discovery(launcher, includes, timeout)) {
      return Optional.of(discovery.discover(classNames));
    } catch (ForkFailure failure) {
      throw new UserError("The search for suites " + failure.cause());
    }
  }

  private Discovered discover(List<String> classNames) throws ForkFailure {
    Reply.Described jvm =
        fork().ask(new Command.Describe(JvmFlags.OPTIONAL), Reply.Described.class);
    List<Reply.Candidate> candidates =
        fork().ask(new Command.Classify(classNames), Reply.Classified.class).candidates();

    List<Discovered.Registered> suites = new ArrayList<>();
    List<Discovered.Broken> broken = new ArrayList<>();
    Set<String> addedBenchers = new HashSet<>();
    // Suites go first, because a bencher that one of them adds must not run by itself as well.
    for (Reply.Candidate candidate :
        candidates.stream().sorted(Comparator.comparing(Reply.Candidate::role)).toList()) {
      SuiteClass type = new SuiteClass(candidate.className());
      if (type.isIncludedBy(includes) && !addedBenchers.contains(type.className())) {
        try {
          Reply.Listed listed =
              fork().ask(new Command.ListSuite(type.className()), Reply.Listed.class);
          suites.add(new Discovered.Registered(type, listed.declarations(), listed.gates()));
          addedBenchers.addAll(listed.bencherClasses());
        } catch (ForkFailure failure) {
          broken.add(new Discovered.Broken(type, failure));
          fork = null;
        }
      }
    }
    suites.sort(Comparator.comparing(suite -> suite.type().simpleName()));
    return new Discovered(jvm, suites, broken, warnings(candidates, suites, addedBenchers));
  }

  private List<String> warnings(
      List<Reply.Candidate> candidates, List<Discovered.Registered> suites, Set<String> added) {
    List<String> warnings = new ArrayList<>();
    for (Reply.Candidate candidate : candidates) {
      SuiteClass type = new SuiteClass(candidate.className());
      if (candidate.role() != Reply.Role.UNLOADABLE
          && candidate.constructible()
          && !type.isIncludedBy(includes)
          && !added.contains(type.className())) {
        warnings.add(
            String.format(
                Locale.ROOT,
                "%s implements %s but does not run. Make it a top-level class named like %s, or name"
                    + " it in the includes setting.",
                type.className(),
                candidate.role() == Reply.Role.SUITE ? "Suite" : "Bencher",
                String.join(", ", includes)));
      }
    }
    for (Discovered.Registered suite : suites) {
      if (suite.declarations().isEmpty() && suite.gates().isEmpty()) {
        warnings.add(suite.type().className() + " registers no benchmarks.");
      }
    }
    return warnings;
  }

  private Fork fork() throws ForkFailure {
    if (fork == null) {
      fork = launcher.start("discovery", ++forksStarted, List.of(), timeout);
    }
    return fork;
  }

  private static List<String> classNamesIn(Path classes) {
    if (!Files.isDirectory(classes)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(classes, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .map(file -> classes.relativize(file).toString())
          .filter(path -> path.endsWith(".class"))
          .map(path -> path.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
          .filter(NEVER_A_SUITE.asPredicate().negate())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UserError("list the classes in " + classes, e);
    }
  }

  @Override
  public void close() {
    if (fork != null) {
      fork.close();
    }
  }
}
