package io.github.benchsuite.internal.discover;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the suites among a module's test classes, and the JMH classes among all of its own. */
public final class Discovery {
  private Discovery() {}

  /** It is empty if there are no classes to look at. */
  public static Optional<Discovered> of(
      Launcher launcher, List<String> includes, Duration timeout) {
    List<String> ofTests = ClassNames.ofTests(launcher.testClasspath());
    List<String> forJmh = ClassNames.forJmh(launcher.testClasspath());
    if (ofTests.isEmpty() && forJmh.isEmpty()) {
      return Optional.empty();
    }
    // JMH's generator is no benchmark's work, so a short timeout does not cut it off.
    try (DiscoveryFork ours = new DiscoveryFork(launcher, "discovery", List.of(), timeout);
        DiscoveryFork jmh =
            new DiscoveryFork(
                launcher.forJmh(Optional.empty()),
                "jmh-discovery",
                JvmFlags.READING_JMH,
                Timeouts.DEFAULT)) {
      Reply.Described jvm = ours.describe();
      Set<String> jmhClasses = listJmhClasses(jmh, forJmh, includes);
      List<Reply.Candidate> candidates =
          ours.classify(ofTests).stream()
              .filter(
                  each ->
                      each.role() != Reply.Role.UNLOADABLE
                          || !jmhClasses.contains(each.className()))
              .toList();
      listSuites(ours, candidates, includes);
      Discovered found =
          new Discovered(
              jvm,
              Stream.concat(ours.suites.stream(), jmh.suites.stream())
                  .sorted(Comparator.comparing(suite -> suite.type().name()))
                  .toList(),
              Stream.concat(ours.broken.stream(), jmh.broken.stream()).toList(),
              warnings(ours, candidates, includes));
      return Optional.of(JmhNamesakes.toldApart(found, jmhClasses));
    } catch (ForkFailure failure) {
      throw new UserError("The search for suites " + failure.cause());
    }
  }

  private static Set<String> listJmhClasses(
      DiscoveryFork jmh, List<String> classNames, List<String> includes) throws ForkFailure {
    List<String> found =
        jmh
            .classify(
                classNames.stream()
                    .filter(name -> new SuiteClass(name).isIncludedAsJmhBy(includes))
                    .toList())
            .stream()
            .map(Reply.Candidate::className)
            .toList();
    found.forEach(
        name ->
            jmh.list(new SuiteClass(name), "a field or a signature of its class needs new code."));
    return Set.copyOf(found);
  }

  /** Suites go first, because a bencher that one of them adds must not run by itself as well. */
  private static void listSuites(
      DiscoveryFork ours, List<Reply.Candidate> candidates, List<String> includes) {
    for (Reply.Candidate candidate :
        candidates.stream().sorted(Comparator.comparing(Reply.Candidate::role)).toList()) {
      SuiteClass type = new SuiteClass(candidate.className());
      if (type.isIncludedBy(includes) && !ours.addedBenchers.contains(type.className())) {
        ours.list(
            type,
            "its register method needs new code. A method reference does that, where a lambda would not.");
      }
    }
  }

  private static List<String> warnings(
      DiscoveryFork ours, List<Reply.Candidate> candidates, List<String> includes) {
    List<String> warnings = new ArrayList<>();
    for (Reply.Candidate candidate : candidates) {
      SuiteClass type = new SuiteClass(candidate.className());
      if (candidate.role() != Reply.Role.UNLOADABLE
          && candidate.constructible()
          && !type.isIncludedBy(includes)
          && !ours.addedBenchers.contains(type.className())) {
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
    for (Discovered.Registered suite : ours.suites) {
      if (suite.declarations().isEmpty() && suite.gates().isEmpty()) {
        warnings.add(suite.type().className() + " registers no benchmarks.");
      }
    }
    return warnings;
  }
}
