package io.github.benchsuite.internal.cli;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Printable;
import io.github.benchsuite.internal.message.UserError;
import java.io.PrintStream;

/**
 * The jar's console.
 *
 * @param remarks where information goes, which is not standard output if that is data
 */
record Terminal(PrintStream remarks) implements Console {
  @Override
  public void info(String line) {
    remarks.println(Printable.of(line));
  }

  @Override
  public void warn(String line) {
    System.err.println("[WARNING] " + Printable.of(line));
  }

  @Override
  public void error(String line) {
    System.err.println("[ERROR] " + Printable.of(line));
  }

  @Override
  public void alert(String line) {
    warn(line);
  }

  /** Without the check, a trillion cycles would go on into a pipe that nobody reads. */
  @Override
  public void print(String line) {
    System.out.println(line);
    if (System.out.checkError()) {
      throw new UserError("Standard output was closed before the last line.");
    }
  }
}
