package io.github.benchsuite.internal.agent;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.agent.watch.Watch;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the JVM starts the agent, ahead of the fork's own main method. */
public final class Agent {
  /** How a process that the measured code started is named among what was not counted. */
  public static final String CHILD_PROCESS = "a child process";

  private static final Rewriter REWRITER = new Rewriter();
  private static final Set<Thread> FIRST_THREADS = Set.copyOf(Thread.getAllStackTraces().keySet());

  private Agent() {}

  /** Counts work or, if it is given the file of a watchlist, watches for what that names. */
  public static void premain(@Nullable String watchlist, Instrumentation jvm)
      throws IOException, UnmodifiableClassException {
    if (watchlist != null) {
      Watch.start(watchlist, jvm);
      return;
    }
    rehearse();
    jvm.addTransformer(REWRITER, true);
    jvm.retransformClasses(
        Stream.of(jvm.getAllLoadedClasses())
            .filter(jvm::isModifiableClass)
            .toArray(Class<?>[]::new));
  }

  /** The main thread and the JVM's own, such as the one that clears references. */
  public static Set<Thread> firstThreads() {
    return FIRST_THREADS;
  }

  /** Each class that was loaded and does not count all its work, with the reason. */
  public static List<String> uncountedClasses() {
    return REWRITER.failures();
  }

  /**
   * Loads what counting and rewriting need. A hook that had to load a class would end up calling
   * itself, and a class that is first loaded by the rewriter is not shown to it.
   */
  private static void rehearse() throws IOException {
    new Count(FIRST_THREADS, 1, Count.NEVER).start();
    Hooks.enter(MethodNumbers.numberOf(Agent.class.getName()));
    Hooks.newArrays(new int[1][1]);
    Hooks.uncounted(CHILD_PROCESS);
    Count.stop();
    try (InputStream anyClass = requireNonNull(String.class.getResourceAsStream("String.class"))) {
      REWRITER.rewrite(anyClass.readAllBytes(), true);
    }
  }
}
