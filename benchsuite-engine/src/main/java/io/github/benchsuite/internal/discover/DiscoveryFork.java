package io.github.benchsuite.internal.discover;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks one fork about many classes, and starts another whenever a class takes that one down. */
final class DiscoveryFork implements AutoCloseable {
  final List<Discovered.Registered> suites = new ArrayList<>();
  final List<Discovered.Broken> broken = new ArrayList<>();

  /** The classes of the benchers that suites have added. */
  final Set<String> addedBenchers = new HashSet<>();

  private final Launcher launcher;
  private final String subject;
  private final List<String> jvmArgs;
  private final Duration timeout;
  private @Nullable Fork fork;
  private int forksStarted;

  DiscoveryFork(Launcher launcher, String subject, List<String> jvmArgs, Duration timeout) {
    this.launcher = launcher;
    this.subject = subject;
    this.jvmArgs = jvmArgs;
    this.timeout = timeout;
  }

  Reply.Described describe() throws ForkFailure {
    return fork().ask(new ForkCommand.Describe(JvmFlags.OPTIONAL), Reply.Described.class);
  }

  List<Reply.Candidate> classify(List<String> classNames) throws ForkFailure {
    return classNames.isEmpty()
        ? List.of()
        : fork().ask(new ForkCommand.Classify(classNames), Reply.Classified.class).candidates();
  }

  /**
   * Adds a class to the suites, or else to the broken ones.
   *
   * @param whyUnlinked see {@link Discovered.Broken}
   */
  void list(SuiteClass type, String whyUnlinked) {
    try {
      Reply.Listed listed =
          fork().ask(new ForkCommand.ListSuite(type.className()), Reply.Listed.class);
      List<Declaration> declarations =
          listed.declarations().stream()
              .map(each -> each.withJvmArgs(launcher.expandedIfReadable(each.jvmArgs())))
              .toList();
      suites.add(new Discovered.Registered(type, declarations, listed.gates()));
      addedBenchers.addAll(listed.bencherClasses());
    } catch (ForkFailure failure) {
      broken.add(new Discovered.Broken(type, failure, whyUnlinked));
      fork = null;
    }
  }

  private Fork fork() throws ForkFailure {
    if (fork == null) {
      fork = launcher.start(subject, ++forksStarted, jvmArgs, timeout);
    }
    return fork;
  }

  @Override
  public void close() {
    if (fork != null) {
      fork.close();
    }
  }
}
