package io.github.benchsuite.samples;

/** An agent that changes nothing. */
public final class IdleAgent {
  private IdleAgent() {}

  public static void premain(String arguments) {}
}
