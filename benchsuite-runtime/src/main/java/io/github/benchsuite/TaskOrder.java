package io.github.benchsuite;

/** The order in which participants get their tasks. */
public enum TaskOrder {
  /** One participant finishes before the next starts. */
  PARTICIPANT,
  /** Each does one task a round. The stagger falls between rounds, and concurrency within one. */
  ROUND
}
