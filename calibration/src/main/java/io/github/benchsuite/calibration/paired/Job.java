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
 * @param percent the planted slowdown
 */
record Job(
    int number, Work work, boolean busy, Edit edit, Plant plant, int percent, int threshold) {
  /** All of them, mixed, so that an hour in which the machine is noisy hits every kind alike. */
  static List<Job> all() {
    List<Job> jobs = new ArrayList<>();
    add(jobs, 200, List.of(Work.values()), Plant.EVEN, 0, 5);
    add(jobs, 60, List.of(Work.values()), Plant.EVEN, 10, 5);
    add(jobs, 40, List.of(Work.values()), Plant.EVEN, 5, 2);
    add(jobs, 20, List.of(Work.values()), Plant.EVEN, 2, 1);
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

  /** Whether its edit is the one that {@link EditCosts} finds not to be harmless. */
  boolean hasCostlyEdit() {
    return work == Work.PARSE_DATE && edit == Edit.EXTRACTED_METHOD;
  }

  /** Goes round the workloads, each on the idle machine and then on the busy one. */
  private static void add(
      List<Job> jobs, int count, List<Work> works, Plant plant, int percent, int threshold) {
    List<Edit> edits =
        percent == 0 ? List.of(Edit.values()) : List.of(Edit.GUARD, Edit.EXTRACTED_METHOD);
    for (int i = 0; i < count; i++) {
      int number = jobs.size();
      int round = i / 2 / works.size();
      Work work = works.get(number / 2 % works.size());
      Edit edit = edits.get((round + i / 2 % works.size()) % edits.size());
      jobs.add(new Job(number, work, number % 2 == 1, edit, plant, percent, threshold));
    }
  }
}
