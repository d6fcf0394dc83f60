package io.github.benchsuite.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.gate.Shape;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapesTest {
  /** A file of format 1. */
  private static final String KNOWN_SHAPES =
      """
      {"format": 1, "generated_at": "2027-01-02T03:04:05Z", "gate_id": "Bench:parse", "shapes": [
        {"parts": [{"times": "once", "text": "<p"}, {"times": "numbered", "text": " a"}, {"times": "repeated", "text": ">"}]}]}
      """;

  @TempDir Path folder;

  @Test
  void examplesGiveRepeatedNestedUnclosedAndNumberedShapesAndAlwaysTheSame() {
    List<Shape> shapes = Shapes.from(List.of("<a b=c>d</a>"), List.of("<!--"));

    assertThat(shapes).isEqualTo(Shapes.from(List.of("<a b=c>d</a>"), List.of("<!--")));
    assertThat(shapes)
        .allMatch(shape -> shape.lengthPerRepeat() > 0)
        .extracting(shape -> shape.at(2))
        .contains("<<", "<!--<!--", "<a b=c>dd</a>", "<a b=c>dd", "<<a>>")
        .anyMatch(
            text ->
                text.matches(
                    "<a b=c b100000=c b100001=c.*|<a b b100000 b100001=c.*|<a b=c b100000.*"));
  }

  @Test
  void theJavaExpressionOfAnyShapeGivesItsText() throws Exception {
    Random random = new Random(1);
    String example =
        "\\u000a \"q\" \r\n\t\0 \u00e9 \ud83d\ude00 \\"
            + random
                .ints(40, 0, 0x3000)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    List<Shape> shapes = Shapes.from(List.of(example), List.of()).subList(0, 200);
    Path source =
        Files.writeString(
            folder.resolve("Texts.java"),
            shapes.stream()
                .map(Shape::toJava)
                .collect(
                    Collectors.joining(
                        ",\n",
                        "import java.util.stream.*; public class Texts { public static String[] at(int n) { return new String[] {",
                        "}; } }")));

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      assertThat((String[]) loader.loadClass("Texts").getMethod("at", int.class).invoke(null, 3))
          .containsExactlyElementsOf(shapes.stream().map(shape -> shape.at(3)).toList());
    }
    assertThat(shapes)
        .allMatch(shape -> shape.at(3).length() - shape.at(2).length() == shape.lengthPerRepeat());
  }

  @Test
  void knownShapesKeepTheNewestAndOpenInTheirFirstFormat() throws IOException {
    KnownShapes known = new KnownShapes(new KeptFolder(folder), "Bench:parse");
    List<Shape> many =
        IntStream.range(0, 60)
            .mapToObj(i -> Shape.of(Shape.Part.repeated("\ud83d\ude00\r\n" + i)))
            .toList();
    known.add(many.subList(1, 60), Instant.EPOCH);
    known.add(many.subList(0, 1), Instant.EPOCH);
    assertThat(known.read()).isEqualTo(many.subList(0, 50));

    try (Stream<Path> files = Files.list(folder.resolve(".benchsuite/findings"))) {
      Files.writeString(files.findFirst().orElseThrow(), KNOWN_SHAPES);
    }
    assertThat(known.read()).extracting(shape -> shape.at(1)).containsExactly("<p a100000>");
  }
}
