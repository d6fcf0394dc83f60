package io.github.benchsuite.internal.page;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.report.Template;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One file that holds all it needs. Its policy lets no other script run, and nothing be fetched.
 */
public final class Page {
  private static final Template TEMPLATE = new Template(Page.class, "page.mustache");
  private static final String CHART_LIBRARY =
      "/META-INF/resources/webjars/chart.js/4.5.1/dist/chart.umd.min.js";

  private record Section(String id, String title, List<Block> blocks) {}

  private record Model(
      String name,
      Verdict verdict,
      List<Section> sections,
      String style,
      String script,
      String scriptHash) {}

  private Page() {}

  /** The faults are what failed the build, if that is known. */
  public static String of(String name, List<Dossier> modules, List<String> faults) {
    String script =
        Stream.of(CHART_LIBRARY, "charts.js", "controls.js")
            .flatMap(file -> Template.resource(Page.class, file).lines())
            .filter(line -> !line.startsWith("//# sourceMappingURL"))
            .collect(joining("\n"));
    return TEMPLATE.render(
        new Model(
            name,
            Verdict.of(modules, faults),
            sections(modules),
            Template.resource(Page.class, "page.css"),
            script,
            Base64.getEncoder().encodeToString(DigestUtils.sha256(script))));
  }

  /** What explains a red build comes first. */
  private static List<Section> sections(List<Dossier> modules) {
    Map<String, Function<Dossier, List<Block>>> views = new LinkedHashMap<>();
    views.put("Not measured", FindingViews::failures);
    views.put("Changes", view(Dossier::comparison, FindingViews::changes));
    views.put("Causes", view(Dossier::comparison, FindingViews::causes));
    views.put("Scaling gates", view(Dossier::scaling, FindingViews::gates));
    views.put("Bisect", view(Dossier::bisection, FindingViews::bisection));
    views.put("Profile", view(Dossier::profile, FindingViews::profile));
    views.put("Tasks", TaskView::allOf);
    views.put("Curves", RowViews::curves);
    views.put("Results", view(Dossier::results, RowViews::tables));
    views.put("Samples", view(Dossier::results, RowViews::samples));
    views.put("History", HistoryView::of);
    views.put("Environment", view(Dossier::results, RowViews::environment));

    List<Section> sections = new ArrayList<>();
    views.forEach(
        (title, view) -> {
          List<Block> blocks =
              modules.stream()
                  .flatMap(module -> named(module, view.apply(module), modules.size()))
                  .toList();
          if (!blocks.isEmpty()) {
            sections.add(
                new Section(title.toLowerCase(Locale.ROOT).replace(' ', '-'), title, blocks));
          }
        });
    return sections;
  }

  private static Stream<Block> named(Dossier module, List<Block> blocks, int modules) {
    return modules == 1 || blocks.isEmpty()
        ? blocks.stream()
        : Stream.of(Block.Group.of(module.name(), blocks));
  }

  private static <T> Function<Dossier, List<Block>> view(
      Function<Dossier, Optional<T>> part, Function<T, List<Block>> view) {
    return module -> part.apply(module).map(view).orElse(List.of());
  }
}
