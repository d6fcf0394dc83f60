package io.github.benchsuite.internal.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Follows the calls from a benchmark's entry points on one side, to learn whether any input could
 * lead it to a change. It errs towards yes.
 *
 * <p>A class is live if the benchmark's fork loaded it, or reachable code names it. A method is
 * reachable if its class is live, and reachable code calls its signature on any class, or the JDK
 * may call it back. A call that can lead anywhere, such as one of reflection, ends the search.
 */
public final class Reachability {
  /** Our runtime and JMH. They call the entry points and the JDK's interfaces, and nothing else. */
  private static final Pattern HARNESS =
      Pattern.compile(
          "io/github/benchsuite/([^/]+|internal/.*)|.*/jmh_generated/.*"
              + "|org/openjdk/jmh/(annotations|generators|infra|profile|results|runner|util)/.*");

  /** What runs for every benchmark of a suite, and as any class is first used. */
  private static final Set<String> ENTRY_SIGNATURES =
      Set.of("<clinit>()V", "<init>()V", "register(L" + Registrations.BENCHMARKS + ";)V");

  private static final String JMH_ANNOTATIONS = "Lorg/openjdk/jmh/annotations/";

  /** JMH calls the methods with these around any benchmark, or beside it. */
  private static final Set<String> JMH_COMPANIONS = Set.of("Setup;", "TearDown;", "Group;");

  private record Method(ClassNode owner, MethodNode node) {}

  private final ParsedClasses classes;
  private final Changes changes;
  private final boolean hasUnseenCallers;
  private final Map<MethodNode, Map<AbstractInsnNode, String>> registrations = new HashMap<>();

  Reachability(ParsedClasses classes, Changes changes) {
    this.classes = classes;
    this.changes = changes;
    this.hasUnseenCallers =
        changes.classNames().stream().anyMatch(name -> isHarness(name) && !isStub(name))
            || classes.classpath().fileNames().stream()
                .anyMatch(JdkCalls.SERVICE_FILES.asMatchPredicate());
  }

  /**
   * Whether a benchmark could reach a change.
   *
   * @param benchmark the name that it was registered under, or that of its JMH method
   * @param loaded the classes that its fork had loaded after some calls
   */
  public boolean couldReachAChange(String benchmark, Collection<String> loaded) {
    return hasUnseenCallers || new Search(benchmark).findsAChange(loaded);
  }

  static boolean isHarness(String className) {
    return HARNESS.matcher(className).matches();
  }

  /** The stubs that a project's own build generates for JMH never run here. */
  private static boolean isStub(String className) {
    return className.contains("/jmh_generated/");
  }

  private final class Search {
    private final String benchmark;
    private final Set<String> live = new HashSet<>();
    private final Set<String> called = new HashSet<>(ENTRY_SIGNATURES);
    private final Map<String, List<Method>> uncalled = new HashMap<>();
    private final Set<MethodNode> reachable = new HashSet<>();
    private final Deque<Method> open = new ArrayDeque<>();
    private boolean found;

    Search(String benchmark) {
      this.benchmark = benchmark;
    }

    boolean findsAChange(Collection<String> loaded) {
      for (String name : loaded) {
        addClass(name);
        while (!found && !open.isEmpty()) {
          follow(open.pop());
        }
      }
      return found;
    }

    private void addClass(String name) {
      if (found || !live.add(name) || isHarness(name)) {
        return;
      }
      Optional<ClassNode> type = classes.get(name);
      found |=
          (type.isEmpty() && classes.classpath().hasClass(name))
              || changes
                  .of(name)
                  .filter(each -> each.actsWhenLoaded() || each.fields())
                  .isPresent();
      type.ifPresent(this::addMethodsOf);
    }

    private void addMethodsOf(ClassNode type) {
      Set<String> supertypes = classes.supertypesOf(type);
      // A user's own Benchmarks may call any lambda that it is given.
      found |= supertypes.contains(Registrations.BENCHMARKS);
      supertypes.forEach(this::addClass);
      for (MethodNode method : type.methods) {
        String signature = ParsedClasses.signatureOf(method);
        if (called.contains(signature) || isCalledByJmh(method)) {
          reach(new Method(type, method));
        } else {
          uncalled
              .computeIfAbsent(signature, any -> new ArrayList<>())
              .add(new Method(type, method));
        }
      }
      // A class may also meet one of the JDK's interfaces with a method that it inherits.
      Stream.concat(
              Stream.of(type), supertypes.stream().flatMap(name -> classes.get(name).stream()))
          .filter(owner -> !isHarness(owner.name))
          .forEach(
              owner ->
                  owner.methods.stream()
                      .filter(method -> classes.mayBeCallback(method, supertypes))
                      .forEach(method -> reach(new Method(owner, method))));
    }

    private boolean isCalledByJmh(MethodNode method) {
      return Stream.ofNullable(method.visibleAnnotations)
          .flatMap(List::stream)
          .filter(annotation -> annotation.desc.startsWith(JMH_ANNOTATIONS))
          .anyMatch(
              annotation ->
                  method.name.equals(benchmark)
                      || JMH_COMPANIONS.contains(
                          annotation.desc.substring(JMH_ANNOTATIONS.length())));
    }

    private void reach(Method method) {
      if (reachable.add(method.node)) {
        open.add(method);
      }
    }

    private void follow(Method method) {
      found |=
          changes.isChanged(method.owner.name, ParsedClasses.signatureOf(method.node))
              || (method.node.access & Opcodes.ACC_NATIVE) != 0;
      Map<AbstractInsnNode, String> lambdaOwners =
          registrations.computeIfAbsent(
              method.node, node -> Registrations.in(method.owner.name, node));
      for (AbstractInsnNode instruction : method.node.instructions) {
        if (lambdaOwners.getOrDefault(instruction, benchmark).equals(benchmark)) {
          follow(instruction);
        }
      }
      method.node.tryCatchBlocks.stream()
          .flatMap(handler -> Stream.ofNullable(handler.type))
          .forEach(this::addClass);
    }

    private void follow(AbstractInsnNode instruction) {
      if (instruction instanceof MethodInsnNode call) {
        addCall(call.owner, call.name, call.desc);
      } else if (instruction instanceof FieldInsnNode field) {
        addClass(field.owner);
      } else if (instruction instanceof TypeInsnNode type) {
        addConstant(Type.getObjectType(type.desc));
      } else if (instruction instanceof MultiANewArrayInsnNode array) {
        addConstant(Type.getType(array.desc));
      } else if (instruction instanceof LdcInsnNode constant) {
        addConstant(constant.cst);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        // A lambda counts as called as soon as it is made, and so do its interface's default
        // methods.
        addConstant(dynamic.bsm);
        Stream.of(dynamic.bsmArgs).forEach(this::addConstant);
        addConstant(Type.getReturnType(dynamic.desc));
      }
    }

    private void addConstant(Object constant) {
      if (constant instanceof Handle handle) {
        if (handle.getTag() <= Opcodes.H_PUTSTATIC) {
          addClass(handle.getOwner());
        } else {
          addCall(handle.getOwner(), handle.getName(), handle.getDesc());
        }
      } else if (constant instanceof Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
          addClass(element.getInternalName());
        }
      } else {
        found |= constant instanceof ConstantDynamic;
      }
    }

    private void addCall(String owner, String name, String descriptor) {
      found |=
          !classes.classpath().hasClass(owner)
              && !isHarness(owner)
              && !JdkCalls.isSelfContained(owner, name);
      addClass(owner);
      if (called.add(name + descriptor)) {
        uncalled.getOrDefault(name + descriptor, List.of()).forEach(this::reach);
      }
    }
  }
}
