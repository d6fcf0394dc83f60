package io.github.benchsuite.internal.worker;

import io.github.benchsuite.internal.agent.watch.Watch;
import io.github.benchsuite.internal.timing.Blackhole;
import io.github.benchsuite.internal.timing.VmOptions;
import io.github.benchsuite.internal.wire.Reply;
import java.lang.management.ManagementFactory;
import java.util.List;

/** What a fork says of its JVM. */
public final class ThisJvm {
  private static final List<String> AGENT_ARGUMENTS =
      List.of("-javaagent:", "-agentlib:", "-agentpath:", "-Xrun");

  private ThisJvm() {}

  public static Reply prepared() {
    return new Reply.Prepared(Blackhole.isCompilerBlackhole(), agents() > 0);
  }

  static Reply watched() {
    return new Reply.Watched(Watch.current().observe(), agents() > 1);
  }

  static Reply described(List<String> options) {
    return new Reply.Described(
        Runtime.version().toString(),
        System.getProperty("java.vendor"),
        System.getProperty("java.vm.name"),
        arguments(),
        options.stream().filter(option -> VmOptions.valueOf(option).isPresent()).toList(),
        Runtime.getRuntime().availableProcessors(),
        Runtime.getRuntime().maxMemory(),
        Blackhole.isCompilerBlackhole());
  }

  private static int agents() {
    int agents = 0;
    for (String argument : arguments()) {
      for (String agent : AGENT_ARGUMENTS) {
        agents += argument.startsWith(agent) ? 1 : 0;
      }
    }
    return agents;
  }

  /** As the JVM saw them, so with those that it took from the environment or a file. */
  private static List<String> arguments() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments();
  }
}
