package io.github.benchsuite.internal.worker;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;

/** What a fork's main thread does with each command. */
public interface Worker {
  Reply obey(ForkCommand command) throws Throwable;

  /** Sends the news that is still waiting. Another thread calls it, as the fork is about to end. */
  default void stop() {}
}
