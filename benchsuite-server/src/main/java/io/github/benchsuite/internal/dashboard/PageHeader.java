package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.report.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way back from a page, and who is signed in.
 *
 * @param beside other pages on the same subject
 */
record PageHeader(List<Link> trail, List<Link> beside, @Nullable Identity user, Links links)
    implements Block {
  private static final String STYLE = Template.resource(PageHeader.class, "dashboard.css");
  private static final Page.Script REFRESH =
      Page.Script.of(Template.resource(PageHeader.class, "refresh.js"));

  static PageHeader home(Links links, @Nullable Identity user) {
    return new PageHeader(List.of(new Link("Benchmarks", links.home())), List.of(), user, links);
  }

  /** Returns this header for a page of a benchmark. */
  PageHeader in(String slug, Link... further) {
    return new PageHeader(
        Stream.of(trail, List.of(new Link(slug, links.runs(slug))), List.of(further))
            .flatMap(List::stream)
            .toList(),
        List.of(new Link("Runs", links.runs(slug)), new Link("Trends", links.trends(slug))),
        user,
        links);
  }

  Page over(Verdict heading, List<Page.Section> sections) {
    return over(heading, sections, false);
  }

  /** A live page keeps fetching itself, for as long as what it gets is live too. */
  Page over(Verdict heading, List<Page.Section> sections, boolean live) {
    String name = trail.size() > 1 ? trail.get(1).text() : "benchsuite";
    return new Page(
        name,
        heading,
        sections,
        Optional.of(new Page.Site(this, STYLE, Optional.of(REFRESH).filter(any -> live))));
  }
}
