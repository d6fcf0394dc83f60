package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pages that show no results. */
public record AccessPages(Links links) {
  private static final Pattern IN_BENCHMARK = Pattern.compile("/benchmarks/([\\w.-]+)/.+");

  private record SignIn(String path, String next) implements Block {}

  private record Device(String path, String code, Identity user) implements Block {}

  public Page signIn(String next, List<String> faults) {
    return form(null, "Sign in", "Your key", faults, new SignIn(links.signIn(), next));
  }

  public Page device(Identity user, String code, List<String> faults) {
    return form(
        user,
        "Approve a login",
        "The code in your terminal",
        faults,
        new Device(links.device(), code, user));
  }

  public Page decided(Identity user, boolean approved) {
    Verdict heading =
        approved
            ? new Verdict(
                Tone.GOOD, "Approved", List.of("Your terminal will go on in a few seconds."))
            : new Verdict(Tone.PLAIN, "Denied", List.of("That login gets no access."));
    return PageHeader.home(links, user).over(heading, List.of());
  }

  /** From the path of a run that is not there, it leads to the list of runs. */
  public Page refused(String status, String reason, String path) {
    Matcher inBenchmark =
        IN_BENCHMARK.matcher(path.replaceFirst("^" + Pattern.quote(links.root()), ""));
    List<Link> ways = new ArrayList<>();
    if (inBenchmark.matches()) {
      ways.add(new Link("The runs of " + inBenchmark.group(1), links.runs(inBenchmark.group(1))));
    }
    ways.add(new Link("All benchmarks", links.home()));
    return PageHeader.home(links, null)
        .over(
            new Verdict(Tone.BAD, status, List.of(reason)),
            List.of(new Page.Section("Instead", ways)));
  }

  private Page form(
      @Nullable Identity user, String headline, String title, List<String> faults, Block form) {
    return PageHeader.home(links, user)
        .over(
            new Verdict(Tone.PLAIN, headline, List.of()),
            List.of(new Page.Section(title, List.of(new Block.Bullets(Tone.BAD, faults), form))));
  }
}
