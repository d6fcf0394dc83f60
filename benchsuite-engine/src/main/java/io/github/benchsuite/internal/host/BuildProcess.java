package io.github.benchsuite.internal.host;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.system.ChildProcess;
import java.io.BufferedReader;
import java.io.IOException;

/** Runs a build tool as a child process, which gets no key and ends if this JVM is told to. */
public final class BuildProcess {
  private BuildProcess() {}

  /** Returns all that the process printed, once it has ended. */
  public static String outputOf(ProcessBuilder builder) throws IOException {
    Credentials.withhold(builder);
    ChildProcess child = ChildProcess.start(builder.redirectErrorStream(true));
    String output;
    // Its standard input stays open until it ends, which is how it knows that this build lives.
    try (BufferedReader printed = child.process().inputReader()) {
      output = printed.lines().collect(joining("\n"));
    }
    child.await();
    return output;
  }
}
