package io.github.benchsuite.internal.oldcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkTreeCopyTest {
  private Path top;
  private Path temporary;

  @BeforeEach
  void makeFolders(@TempDir Path folder) throws IOException {
    top = folder.toRealPath().resolve("top");
    temporary = Files.createDirectory(folder.toRealPath().resolve("temporary"));
    write("app/pom.xml", "app/src/Main.java", "app/target/Main.class", "other/pom.xml", "notes");
  }

  @Test
  void withoutGitACopyHasTheProjectAndTheBuildFilesOfItsModules() {
    copy();

    assertThat(copied()).containsExactly("app/pom.xml", "app/src/Main.java", "other/pom.xml");
  }

  @Test
  void withGitItHasTheRepositoryAndOfWhatIsIgnoredTheSourcesAndWhatIsSmall() throws IOException {
    write("app/src/ignored", "app/lib/ignored", "app/data/ignored", "other/ignored");
    Files.writeString(top.resolve(".gitignore"), "ignored\n");
    try (RandomAccessFile large =
        new RandomAccessFile(top.resolve("app/data/ignored").toFile(), "rw")) {
      large.setLength(65L << 20);
    }
    assertThat(Program.run(top, "git", "init").succeeded()).isTrue();
    assertThat(Program.run(top, "git", "add", "app/pom.xml").succeeded()).isTrue();

    copy();

    assertThat(copied())
        .containsExactly(
            ".gitignore",
            "app/lib/ignored",
            "app/pom.xml",
            "app/src/Main.java",
            "app/src/ignored",
            "notes",
            "other/pom.xml");
  }

  @Test
  void aLinkWithinTheProjectStaysWithinTheCopy() throws IOException {
    Files.createSymbolicLink(top.resolve("app/sources"), Path.of("src"));

    copy();

    assertThat(temporary.resolve("app/sources").toRealPath())
        .isEqualTo(temporary.resolve("app/src"));
  }

  @Test
  void aResourceThatNamesTheCopyNamesTheOriginalOnceItIsStaged() throws IOException {
    ProjectCopy copy = copy();
    Path classes = Files.createDirectories(temporary.resolve("app/target/classes"));
    Files.writeString(classes.resolve("filtered"), "data=" + temporary.resolve("app/data"));

    Code staged =
        new StagedClasses(top.resolve("out")).keep("a", new Code(classes, List.of()), copy);

    assertThat(staged.testClasses().resolve("filtered"))
        .hasContent("data=" + top.resolve("app/data"));
  }

  private ProjectCopy copy() {
    Path pom = top.resolve("app/pom.xml");
    return WorkTreeCopy.into(
        temporary,
        new ProjectFiles(
            pom,
            pom,
            List.of(pom, top.resolve("other/pom.xml")),
            List.of(pom, top.resolve("app/src")),
            List.of(top.resolve("app/target"))),
        Optional.empty());
  }

  private List<String> copied() {
    return FileUtils.listFiles(temporary.toFile(), null, true).stream()
        .map(file -> temporary.relativize(file.toPath()).toString())
        .sorted()
        .toList();
  }

  private void write(String... paths) throws IOException {
    for (String path : paths) {
      FileUtils.write(top.resolve(path).toFile(), "", UTF_8);
    }
  }
}
