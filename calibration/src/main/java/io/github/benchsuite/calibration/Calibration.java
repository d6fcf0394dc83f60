package io.github.benchsuite.calibration;

import java.util.List;

/** Prints the tables of docs/figures.md. */
public final class Calibration {
  private Calibration() {}

  /** Takes the figures to measure, the number of rounds, and the workloads or {@code all}. */
  public static void main(String[] args) throws Exception {
    int rounds = Integer.parseInt(args[1]);
    List<String> workloads =
        args[2].equals("all") ? Workloads.NAMES : List.of(args[2].split(",", -1));
    for (String figure : args[0].split(",", -1)) {
      switch (figure) {
        case "accuracy" -> Accuracy.print(workloads, rounds);
        case "overhead" -> Overhead.print(rounds);
        default -> throw new IllegalArgumentException("No figure is named " + figure);
      }
      System.out.println();
    }
  }
}
