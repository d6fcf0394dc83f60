package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;

/** A JVM that takes turns with another: in practice, a fork. */
interface PairedFork {
  Reply.ShortTurn takeTurn(ForkCommand.TakeShortTurn turn) throws SideFailure;

  Reply.Vitals vitals() throws SideFailure;

  /** The time that is left before its timeout. */
  long nanosLeft();
}
