package io.github.benchsuite.calibration;

import io.github.benchsuite.internal.message.Console;

/** A row that fails makes the figures worthless. */
final class Errors implements Console {
  @Override
  public void info(String line) {}

  @Override
  public void warn(String line) {}

  @Override
  public void alert(String line) {}

  @Override
  public void print(String line) {}

  @Override
  public void error(String line) {
    throw new IllegalStateException(line);
  }
}
