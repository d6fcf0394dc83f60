package io.github.benchsuite.internal.fork;

import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps threads of several forks on one core. Java cannot, so this asks Linux's taskset. */
public final class Affinity {
  /** Where the last core stands in a thread's stat file, counted from the field after its name. */
  private static final int CORE_FIELD = 36;

  private Affinity() {}

  /** The core that a fork's thread last ran on, if the system says. */
  public static Optional<String> coreOf(Fork fork, int threadId) {
    try {
      String stat =
          Files.readString(Path.of("/proc/" + fork.pid() + "/task/" + threadId + "/stat"));
      return Optional.of(stat.substring(stat.lastIndexOf(") ") + 2).split(" ", -1)[CORE_FIELD]);
    } catch (IOException notLinuxOrNotItsThread) {
      return Optional.empty();
    }
  }

  /** Keeps a fork's thread on a core. Where that cannot be done, the times are only noisier. */
  public static void pin(Fork fork, int threadId, String core) {
    if (coreOf(fork, threadId).isPresent()) {
      Program.run(Path.of("."), "taskset", "-pc", core, Integer.toString(threadId));
    }
  }
}
