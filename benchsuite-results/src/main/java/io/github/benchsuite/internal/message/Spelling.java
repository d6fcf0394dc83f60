package io.github.benchsuite.internal.message;

import java.util.List;

/**
 * How users name a goal or a setting in the program that they run, for the hints in messages.
 *
 * @param program the words that start a command line
 * @param help the command line that lists the settings
 * @param buildsCommits whether that program can build old code to compare with
 */
public record Spelling(
    List<String> program,
    String goalPrefix,
    String settingPrefix,
    String help,
    boolean buildsCommits) {

  /** Spells a goal, such as {@code benchsuite:check}. */
  public String goal(String name) {
    return goalPrefix + name;
  }

  /** Spells the command line that runs a goal. */
  public String command(String goal) {
    return String.join(" ", program) + " " + goal(goal);
  }

  /** Spells a setting, which is given as its name or as {@code name=value}. */
  public String setting(String setting) {
    return settingPrefix + setting;
  }
}
