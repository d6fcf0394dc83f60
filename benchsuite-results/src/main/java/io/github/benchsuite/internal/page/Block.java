package io.github.benchsuite.internal.page;

import io.github.benchsuite.internal.report.Template;
import io.github.benchsuite.internal.results.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A piece of a page. Each kind is rendered by the template of its name, beside its class. */
public interface Block {
  ClassValue<Template> TEMPLATES =
      new ClassValue<>() {
        @Override
        protected Template computeValue(Class<?> kind) {
          return new Template(kind, kind.getSimpleName().toLowerCase(Locale.ROOT) + ".mustache");
        }
      };

  /** The only text of a block that a template may leave unescaped. */
  default String html() {
    return TEMPLATES.get(getClass()).render(this);
  }

  /**
   * A paragraph.
   *
   * @param style a class in the style sheet
   */
  record Text(String style, String text) implements Block {
    public static Text of(String text) {
      return new Text("", text);
    }

    public static Text aside(String text) {
      return new Text("aside", text);
    }

    /** The one number that a card is about. */
    static Text figure(String text) {
      return new Text("figure", text);
    }
  }

  /** Sentences of one tone. Without any, it shows nothing. */
  record Bullets(Tone tone, List<String> items) implements Block {}

  /**
   * Blocks that the filter shows or hides together.
   *
   * @param style a class in the style sheet
   */
  record Group(String style, String title, List<? extends Block> blocks) implements Block {
    public static Group of(String title, List<? extends Block> blocks) {
      return new Group("group", title, blocks);
    }

    public static Group card(String title, List<? extends Block> blocks) {
      return new Group("group card", title, blocks);
    }

    /** Side by side, as far as the width allows. */
    public static Group tiles(List<? extends Block> blocks) {
      return new Group("tiles", "", blocks);
    }
  }

  /**
   * A list to choose from, and what each option shows.
   *
   * @param ofRows whether the options are benchmarks, and so are subject to the filter
   */
  record Choice(String label, boolean ofRows, List<Option> options) implements Block {
    /** The first option is chosen. */
    static Choice of(String label, boolean ofRows, Map<String, List<Block>> blocksByName) {
      List<Option> options = new ArrayList<>();
      blocksByName.forEach(
          (name, blocks) -> options.add(new Option(name, options.isEmpty(), blocks)));
      return new Choice(label, ofRows, options);
    }
  }

  record Option(String name, boolean chosen, List<Block> blocks) {}

  /** Blocks that are out of sight until they are asked for. */
  record Fold(String summary, List<? extends Block> blocks) implements Block {}
}
