package io.github.benchsuite.internal.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which commits' trailers count, in the ways in which a branch reaches main. */
@Execution(ExecutionMode.CONCURRENT)
class TrailerTest {
  private static final String KEY = "Benchsuite-Accept";

  private Path top;

  @BeforeEach
  void branchOffMain(@TempDir Path folder) throws IOException {
    top = Files.createDirectory(folder.resolve("origin"));
    git("init", "--initial-branch=main");
    commit("Start");
    commit("Earlier\n\nBenchsuite-Accept: earlier");
    git("switch", "-c", "feature");
    commit("Check more\n\nBenchsuite-Accept: read up to 40%");
    commit("Tidy");
    git("switch", "main");
    commit("Meanwhile\n\nBenchsuite-Accept: meanwhile");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--no-ff", "--squash"})
  void itCountsOnMainForTheChangeThatBroughtItAndNoLaterOne(String way) throws IOException {
    git("merge", way, "--no-commit", "feature");
    git("commit", "--no-edit");
    assertThat(since("HEAD~1")).containsExactly("read up to 40%");

    commit("Later");
    assertThat(since("HEAD~1")).isEmpty();
  }

  @Test
  void itIsFoundInAListOfSquashedMessagesButNotInASentence() throws IOException {
    commit(
        "Title (#7)\r\n\r\n* One\r\n\r\nbenchsuite-accept : a\r\n\r\n* Benchsuite-Accept: b\r\n\r\nSee Benchsuite-Accept: c\r\nBenchsuite-Accept lines help");

    assertThat(since("HEAD~1")).containsExactly("a", "b");
  }

  @Test
  void oneThatLacksItsColonIsFoundAsSuch() throws IOException {
    commit("Title\n\nBenchsuite-Accept Csv:read\nBenchsuite-Accept=read");

    assertThat(Trailer.since(Repository.around(top), "HEAD~1", KEY))
        .hasSize(2)
        .noneMatch(Trailer::hasColon);
  }

  @Test
  void aShallowCloneDoesNotTakeAnOldCommitForANewOne() throws IOException {
    for (int i = 0; i < 5; i++) {
      commit("More on main");
    }
    git("merge", "--no-ff", "-m", "Merge\n\nBenchsuite-Accept: merged", "feature");
    git("clone", "--depth=4", top.toUri().toString(), "../clone");
    top = top.resolveSibling("clone");

    assertThat(since("HEAD~1")).containsExactly("merged");
  }

  private List<String> since(String ref) {
    Repository repository = Repository.around(top);
    return Trailer.since(repository, repository.commit(ref), KEY).stream()
        .map(Trailer::value)
        .toList();
  }

  private void commit(String message) throws IOException {
    Files.createTempFile(top, "change", ".txt");
    git("add", "--all");
    git("commit", "--cleanup=verbatim", "-m", message);
  }

  private void git(String... arguments) {
    TestGit.run(top, arguments);
  }
}
