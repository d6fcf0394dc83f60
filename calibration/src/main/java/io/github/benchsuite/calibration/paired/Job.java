package io.github.benchsuite.calibration.paired;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/**
 * One comparison to make.
 *
 * @param number sets it apart from others that are alike
 * @param percent the true slowdown
 */
record Job(int number, Work work, boolean busy, Plant plant, int percent, int threshold) {
  /** All of them, mixed, so that an hour in which the machine is noisy hits every kind alike. */
  static List<Job> all() {
    List<Job> jobs = new ArrayList<>();
    add(jobs, 200, List.of(Work.values()), Plant.EVEN, 0, 5);
    add(jobs, 60, List.of(Work.values()), Plant.EVEN, 10, 5);
    add(jobs, 40, List.of(Work.values()), Plant.EVEN, 5, 2);
    for (Plant plant : EnumSet.complementOf(EnumSet.of(Plant.EVEN))) {
      // This work allocates next to nothing, so every collection is the plant's.
      add(jobs, 6, List.of(Work.EDIT_DISTANCE), plant, 30, 5);
    }
    Collections.shuffle(jobs, new Random(1));
    return jobs;
  }

  /** The jobs for the JMH twins. */
  static List<Job> ofJmh() {
    List<Job> jobs = new ArrayList<>();
    add(jobs, 100, List.of(Work.values()), Plant.EVEN, 0, 5);
    add(jobs, 30, List.of(Work.values()), Plant.EVEN, 10, 5);
    Collections.shuffle(jobs, new Random(1));
    return jobs;
  }

  private static void add(
      List<Job> jobs, int count, List<Work> works, Plant plant, int percent, int threshold) {
    for (int i = 0; i < count; i++) {
      int number = jobs.size();
      jobs.add(
          new Job(
              number,
              works.get(number / 2 % works.size()),
              number % 2 == 1,
              plant,
              percent,
              threshold));
    }
  }
}
