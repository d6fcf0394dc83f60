package io.github.benchsuite.internal.jmh;

import io.github.benchsuite.internal.worker.ForkMain;

/** Where a fork for JMH starts. */
public final class JmhMain {
  private JmhMain() {}

  /** Takes the arguments of {@link ForkMain#main}. */
  public static void main(String[] args) {
    ForkMain.live(args, (listener, news) -> new JmhWorker(listener));
  }
}
