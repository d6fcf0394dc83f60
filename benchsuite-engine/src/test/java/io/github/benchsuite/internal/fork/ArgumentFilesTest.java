package io.github.benchsuite.internal.fork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentFilesTest {
  @TempDir Path folder;

  /** Prints its arguments. */
  public static final class Echo {
    public static void main(String[] arguments) {
      System.out.print(List.of(arguments));
    }
  }

  @Test
  void aFileIsSplitAsJavaSplitsIt() throws Exception {
    List<String> inputs =
        List.of(
            " ",
            "\t",
            "\n",
            "\r\n",
            "a",
            "n",
            "$1",
            "\\",
            "'",
            "\"",
            " # it's\n",
            "\"#\"",
            " b#c\n");
    Random random = new Random(1);
    // Java reads 4 KiB at a time, and is not consistent about what spans two of those.
    StringBuilder text = new StringBuilder();
    while (text.length() < 3_000) {
      String line =
          random.ints(8, 0, inputs.size()).mapToObj(inputs::get).reduce("", String::concat);
      // What java makes of a comment that touches a quote is an accident.
      if (!line.matches("(?s).*['\"].*\"#.*")) {
        text.append(line).append("z\n");
      }
    }
    Files.writeString(folder.resolve("words"), text);
    Path classes = Path.of(Echo.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Files.writeString(folder.resolve("command"), Echo.class.getName() + "\n" + text);

    Program java =
        Program.run(
            folder,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            classes.toString(),
            "@command");

    assertThat(expand("@words")).hasSizeGreaterThan(200).hasToString(java.output());
  }

  @Test
  void eachKindOfFileKeepsItsRankAmongTheArguments() throws IOException {
    Files.writeString(folder.resolve("my args"), "\uFEFF-Da=1\r\n-XX:VMOptionsFile=options\r\n");
    Files.writeString(folder.resolve("options"), "-Db='C:\\x #y' -XX:Flags=flags");
    Files.writeString(folder.resolve("flags"), "# It's small\n+UseSerialGC MaxHeapSize=64m\n");

    assertThat(expand("-ea", "-XX:Flags=overridden", "@my args", "-Dc=@d"))
        .containsExactly(
            "-XX:+UseSerialGC", "-XX:MaxHeapSize=64m", "-ea", "-Da=1", "-Db=C:\\x #y", "-Dc=@d");
  }

  @Test
  void aLongClasspathIsOneArgument() throws IOException {
    String path = "a b.jar:".repeat(50_000);
    Files.writeString(folder.resolve("long"), '"' + path + '"');

    assertThat(expand("@long")).containsExactly(path);
  }

  @Test
  void aFileThatIsMissingOrNamesAnotherIsRefused() throws IOException {
    Files.writeString(folder.resolve("outer"), "@outer");

    assertThatThrownBy(() -> expand("@gone"))
        .hasMessageContainingAll("@gone", folder.resolve("gone").toString());
    assertThatThrownBy(() -> expand("@outer")).hasMessageContaining("names another");
  }

  private List<String> expand(String... arguments) {
    return ArgumentFiles.expand(List.of(arguments), folder);
  }
}
