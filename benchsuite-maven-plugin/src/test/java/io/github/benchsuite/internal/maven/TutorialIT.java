package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.system.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md: it runs each command, and saves each class. */
class TutorialIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");

  /** The parts of the shown output that do not depend on the machine. */
  private static final Pattern STABLE =
      Pattern.compile("BUILD \\w+|└─ \\w+|REGRESSION|grew in [\\w.]+");

  @TempDir Path home;
  private Path directory = Path.of("..").toAbsolutePath();

  @Test
  void itLeadsFromAProjectToARedBuildItsCauseAndItsFix() throws Exception {
    List<String> seen = new ArrayList<>();
    List<MatchResult> blocks =
        BLOCK.matcher(Files.readString(directory.resolve("docs/tutorial.md"))).results().toList();
    String printed = "";
    for (int i = 0; i < blocks.size(); i++) {
      String text = blocks.get(i).group(2);
      switch (blocks.get(i).group(1)) {
        case "sh" -> {
          boolean fails =
              i + 1 < blocks.size() && blocks.get(i + 1).group(2).contains("BUILD FAILURE");
          for (String line : text.lines().toList()) {
            printed = run(line, fails);
          }
        }
        case "java" -> {
          String[] pathAndSource = text.substring("// ".length()).split("\n", 2);
          Project.at(directory).write(pathAndSource[0], pathAndSource[1]);
        }
        default -> {
          List<String> shown = STABLE.matcher(text).results().map(MatchResult::group).toList();
          assertThat(printed).containsSubsequence(shown);
          seen.addAll(shown);
        }
      }
    }

    assertThat(seen)
        .containsSubsequence("BUILD SUCCESS", "REGRESSION", "grew in Csv.fields", "BUILD SUCCESS");
  }

  private String run(String line, boolean fails) throws Exception {
    if (line.startsWith("cd ~/")) {
      directory = home.resolve(line.substring("cd ~/".length()));
      return "";
    }
    if (line.startsWith("mvn ")) {
      Project project = Project.at(directory);
      String[] arguments =
          (line.substring("mvn ".length()) + " -Dbenchsuite.effort=quick").split(" ", -1);
      return fails ? project.fails(arguments) : project.passes(arguments);
    }
    Files.writeString(
        home.resolve(".gitconfig"), "[user]\nname = Test\nemail = test@example.org\n");
    Program shell =
        Program.run(directory, Map.of("HOME", home.toString()), List.of("sh", "-c", line));
    assertThat(shell.succeeded()).as(line + ": " + shell.errors()).isTrue();
    return shell.output();
  }
}
