package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Only root could give a folder to another user, so git refuses this one for its format. */
@Execution(ExecutionMode.CONCURRENT)
class RefusedRepositoryTest {
  @Test
  void goalsThatNeedACommitFailWithWhatGitSaidAndARunOnlyWarns(@TempDir Path folder)
      throws IOException {
    JavacProject project =
        new JavacProject(folder).commit().git("config", "core.repositoryFormatVersion", "99");
    String refusal = "Git cannot read the repository at .*: fatal: .*found 99";

    assertThat(project.run(Goal.SAVE_BASELINE)).containsPattern(refusal);
    assertThat(project.file("benchmarks")).doesNotExist();
    assertThat(project.delete("target").run(Goal.COMPARE, "against=git:HEAD"))
        .containsPattern(refusal);

    assertThat(project.run(Goal.RUN)).isEmpty();
    assertThat(project.printed()).containsPattern("No commit is recorded. " + refusal);
  }
}
