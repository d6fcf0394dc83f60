package io.github.benchsuite.internal.page;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.report.Template;
import io.github.benchsuite.internal.results.Reports;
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
import org.jspecify.annotations.Nullable;

/**
 * One file that holds all it needs. Its policy lets no other script run, and nothing be fetched
 * unless it is part of a site.
 */
public record Page(String name, Verdict verdict, List<Section> sections, Optional<Site> site) {
  private static final Template TEMPLATE = new Template(Page.class, "page.mustache");
  private static final String STYLE = Template.resource(Page.class, "page.css");
  private static final Script SCRIPT =
      Script.of(
          Stream.of(
                  "/META-INF/resources/webjars/chart.js/4.5.1/dist/chart.umd.min.js",
                  "charts.js",
                  "controls.js")
              .flatMap(file -> Template.resource(Page.class, file).lines())
              .filter(line -> !line.startsWith("//# sourceMappingURL"))
              .collect(joining("\n")));

  /** Blocks under a heading that the navigation leads to. */
  public record Section(String title, List<? extends Block> blocks) {
    String id() {
      return title.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
  }

  /** Code of ours, with the hash by which the policy knows it. */
  public record Script(String code, String hash) {
    public static Script of(String code) {
      return new Script(code, Base64.getEncoder().encodeToString(DigestUtils.sha256(code)));
    }
  }

  /** What a server adds. Its script may fetch from that server. */
  public record Site(Block header, String style, Optional<Script> script) {}

  private record Model(
      String name,
      Verdict verdict,
      List<Section> sections,
      @Nullable Site site,
      String style,
      List<Script> scripts) {}

  /** The faults are what failed the build, if that is known. */
  public static Page of(String name, List<ModuleReports> modules, List<String> faults) {
    return new Page(name, Verdict.of(modules, faults), sectionsOf(modules), Optional.empty());
  }

  public String html() {
    return TEMPLATE.render(
        new Model(
            name,
            verdict,
            sections,
            site.orElse(null),
            STYLE,
            Stream.concat(Stream.of(SCRIPT), site.flatMap(Site::script).stream()).toList()));
  }

  /** What explains a red build comes first. */
  public static List<Section> sectionsOf(List<ModuleReports> modules) {
    Map<String, Function<ModuleReports, List<Block>>> views = new LinkedHashMap<>();
    views.put("Changes", FindingViews::changes);
    views.put("Causes", view(Reports::comparison, FindingViews::causes));
    views.put("Failed or skipped", FindingViews::failures);
    views.put("Scaling gates", view(Reports::scaling, FindingViews::gates));
    views.put("Bisect", view(Reports::bisection, FindingViews::bisection));
    views.put("Profile", view(Reports::profile, FindingViews::profile));
    views.put("Tasks", TaskView::allOf);
    views.put("Curves", RowViews::curves);
    views.put("Results", view(Reports::results, RowViews::tables));
    views.put("Samples", view(Reports::results, RowViews::samples));
    views.put("History", HistoryView::of);
    views.put("Environment", view(Reports::results, RowViews::environment));

    List<Section> sections = new ArrayList<>();
    views.forEach(
        (title, view) -> {
          List<Block> blocks =
              modules.stream()
                  .flatMap(module -> named(module, view.apply(module), modules.size()))
                  .toList();
          if (!blocks.isEmpty()) {
            sections.add(new Section(title, blocks));
          }
        });
    return sections;
  }

  private static Stream<Block> named(ModuleReports module, List<Block> blocks, int modules) {
    return modules == 1 || blocks.isEmpty()
        ? blocks.stream()
        : Stream.of(Block.Group.of(module.name(), blocks));
  }

  private static <T> Function<ModuleReports, List<Block>> view(
      Function<Reports, Optional<T>> part, Function<T, List<Block>> view) {
    return module -> part.apply(module.reports()).map(view).orElse(List.of());
  }
}
