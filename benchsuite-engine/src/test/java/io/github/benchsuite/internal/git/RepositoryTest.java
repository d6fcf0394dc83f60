package io.github.benchsuite.internal.git;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class RepositoryTest {
  @TempDir Path folder;

  private Path top;
  private String first;
  private String second;

  @BeforeEach
  void makeTwoCommits() throws IOException {
    top = Files.createDirectories(folder.resolve("my repository")).toRealPath();
    TestGit.run(top, "init", "--initial-branch=main");
    first = commit("one");
    second = commit("two");
  }

  @Test
  void aMergeBaseIsWhereTheBranchesParted() throws IOException {
    TestGit.run(top, "checkout", "-b", "feature", first);
    commit("three");
    Repository repository = Repository.around(top.resolve("sub"));

    assertThat(repository.commit("main")).isEqualTo(second);
    assertThat(repository.mergeBase("main")).isEqualTo(first);
    assertThatThrownBy(() -> repository.commit("mian"))
        .hasMessageEndingWith("Did you mean \"main\"?");
  }

  @Test
  void aShallowCloneIsGivenACommandThatWorks() {
    TestGit.run(folder, "clone", "--depth=1", top.toUri().toString(), "shallow");
    Repository shallow = Repository.around(folder.resolve("shallow"));
    String refs = "+refs/heads/*:refs/remotes/origin/*";

    assertThatThrownBy(() -> shallow.commit("HEAD~1"))
        .hasMessageContaining("git fetch --unshallow origin \"" + refs + "\"");
    TestGit.run(shallow.top(), "fetch", "--unshallow", "origin", refs);
    assertThat(shallow.commit("HEAD~1")).isEqualTo(first);
  }

  @Test
  void aCheckoutHasTheCommitAndLeavesTheRepositoryAsItWas() throws IOException {
    Files.writeString(top.resolve("sub/file"), "staged");
    TestGit.run(top, "add", ".");
    Map<Path, String> before = contents();
    Path copy = Files.createDirectory(folder.resolve("copy"));

    Checkout.write(new Repository(top), first, copy);

    assertThat(copy.resolve("sub/file")).hasContent("one");
    assertThat(GitState.of(copy, copy.resolve("baselines"))).contains(new GitState(first, false));
    assertThat(new Repository(copy).commit("main")).isEqualTo(second);
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void aCheckoutHasTheBranchesRemoteRefsAndTags() throws IOException {
    TestGit.run(top, "tag", "--no-sign", "-m", "A release", "v1", first);
    TestGit.run(folder, "clone", top.toString(), "clone");
    Path copy = Files.createDirectory(folder.resolve("copy"));

    Checkout.write(Repository.around(folder.resolve("clone")), first, copy);

    assertThat(Stream.of("main", "origin/main", "v1").map(new Repository(copy)::commit))
        .containsExactly(second, second, first);
    assertThat(new Repository(copy).line("describe")).contains("v1");
  }

  @Test
  void aShallowSubmoduleIsNamedWithACommandThatWorks() throws IOException {
    Path outer = Files.createDirectories(folder.resolve("outer")).toRealPath();
    TestGit.run(outer, "init");
    TestGit.run(
        outer,
        "-c",
        "protocol.file.allow=always",
        "submodule",
        "add",
        "--depth=1",
        top.toUri().toString(),
        "inner");
    TestGit.run(outer, "update-index", "--cacheinfo", "160000," + first + ",inner");
    TestGit.run(outer, "commit", "-m", "Add a submodule at an older commit");
    Repository repository = Repository.around(outer);
    String commit = repository.commit("HEAD");
    Path inner = outer.resolve("inner");
    Path refused = Files.createDirectory(folder.resolve("refused"));

    assertThatThrownBy(() -> Checkout.write(repository, commit, refused))
        .hasMessageContaining("git -C \"" + inner + "\" fetch origin " + first);

    TestGit.run(inner, "fetch", "origin", first);
    Path copy = Files.createDirectory(folder.resolve("copy"));
    Checkout.write(repository, commit, copy);
    assertThat(copy.resolve("inner/sub/file")).hasContent("one");
  }

  @Test
  void aFolderThatIsNoRepositoryOrHasNoCommitYetIsNoError() throws IOException {
    Path plain = Files.createDirectory(folder.resolve("plain"));
    assertThat(GitState.of(plain)).isEmpty();
    assertThatThrownBy(() -> Repository.around(plain))
        .hasMessageContaining("is in no git repository");

    Files.createDirectory(plain.resolve(".git"));
    assertThat(GitState.of(plain)).isEmpty();

    TestGit.run(plain, "init");
    assertThat(GitState.of(plain)).isEmpty();
  }

  @Test
  void aStatusThatFailsIsNotTakenForNoCommit() throws IOException {
    Files.writeString(top.resolve(".git/index"), "damaged");

    assertThatThrownBy(() -> GitState.of(top))
        .hasMessageContainingAll("Git cannot read", ".git/index");
  }

  @Test
  void aCheckoutHasItsSubmodulesAsTheyWere() throws IOException {
    Path outer = Files.createDirectories(folder.resolve("outer"));
    TestGit.run(outer, "init");
    TestGit.run(
        outer, "-c", "protocol.file.allow=always", "submodule", "add", top.toString(), "inner");
    TestGit.run(outer, "commit", "-m", "Add a submodule");
    TestGit.run(outer.resolve("inner"), "checkout", first);
    Repository repository = Repository.around(outer);

    Path copy = Files.createDirectory(folder.resolve("copy"));

    Checkout.write(repository, repository.commit("HEAD"), copy);

    assertThat(copy.resolve("inner/sub/file")).hasContent("two");
  }

  @Test
  void aSavedBaselineLeavesTheTreeCleanAndAnyOtherFileDoesNot() throws IOException {
    Path module = top.resolve("sub");
    Path baselines = Files.createDirectories(module.resolve("benchmarks/baselines"));
    Files.writeString(baselines.resolve("main.json"), "{}");
    assertThat(GitState.of(module, baselines)).contains(new GitState(second, false));

    Files.writeString(top.resolve("New.java"), "");
    assertThat(GitState.of(module, baselines)).contains(new GitState(second, true));
  }

  private String commit(String content) throws IOException {
    Files.writeString(Files.createDirectories(top.resolve("sub")).resolve("file"), content);
    TestGit.run(top, "add", ".");
    TestGit.run(top, "commit", "-m", content);
    return new Repository(top).commit("HEAD");
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new HashMap<>();
    try (Stream<Path> files = Files.walk(top)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, DigestUtils.sha256Hex(Files.readAllBytes(file)));
      }
    }
    return contents;
  }
}
