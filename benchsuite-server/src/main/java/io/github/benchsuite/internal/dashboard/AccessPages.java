package io.github.benchsuite.internal.dashboard;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.results.Tone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages that show no results. */
public final class AccessPages {
  private record SignIn(String next) implements Block {}

  private record Device(String code, Identity user) implements Block {}

  private AccessPages() {}

  public static Page signIn(String next, List<String> faults) {
    return form(null, "Sign in", "Your key", faults, new SignIn(next));
  }

  public static Page device(Identity user, String code, List<String> faults) {
    return form(
        user, "Approve a login", "The code in your terminal", faults, new Device(code, user));
  }

  public static Page decided(Identity user, boolean approved) {
    Verdict heading =
        approved
            ? new Verdict(
                Tone.GOOD, "Approved", List.of("Your terminal will go on in a few seconds."))
            : new Verdict(Tone.PLAIN, "Denied", List.of("That login gets no access."));
    return PageHeader.home(user).over(heading, List.of());
  }

  public static Page refused(String status, String reason) {
    return PageHeader.home(null).over(new Verdict(Tone.BAD, status, List.of(reason)), List.of());
  }

  private static Page form(
      @Nullable Identity user, String headline, String title, List<String> faults, Block form) {
    return PageHeader.home(user)
        .over(
            new Verdict(Tone.PLAIN, headline, List.of()),
            List.of(new Page.Section(title, List.of(new Block.Bullets(Tone.BAD, faults), form))));
  }
}
