package playfield.assembler.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Storage;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.Linkage;

/** The one Module that reads storage and switches Windows, and the macro for each of its roles. */
public final class Driver {
    private final SymbolTable table;
    private final Banking banking;
    private final Findings findings;
    private final Map<String, Span> declared = new HashMap<>();
    private final Map<String, Symbol> macros = new HashMap<>();
    private int module = -1;
    private int stream = -1;

    public Driver(SymbolTable table, Findings findings) {
        this.table = table;
        this.banking = table.project().target().banking();
        this.findings = findings;
        Span first = null;
        for (int candidate = 0; candidate < table.modules().size(); candidate++) {
            List<Linkage.Role> roles = table.modules().get(candidate).linkage().roles();
            if (!roles.isEmpty() && first != null) {
                findings.report(Code.SECOND_DRIVER, roles.get(0).word(), "a program has one driver")
                        .note("the first is here", first);
            } else if (!roles.isEmpty()) {
                module = candidate;
                first = roles.get(0).word();
                roles.forEach(this::declare);
                checkComplete(first);
            }
        }
    }

    private void declare(Linkage.Role role) {
        Span name = role.window();
        int window = name == null ? -1 : banking.window(name.text());
        if (name != null && window < 0) {
            Spelling.report(
                    findings,
                    Code.UNKNOWN_ROLE_WINDOW,
                    name,
                    "the Target has no Window `" + name.text() + "`",
                    banking.windowNames());
            return;
        }
        String key = key(role.word().text(), role.macro() == null ? -1 : window);
        Span earlier = declared.putIfAbsent(key, role.word());
        if (earlier != null) {
            findings.report(Code.ROLE_REPEATED, role.word(), "this role is given twice")
                    .note("the first is here", earlier);
        } else if (role.macro() != null) {
            macro(key, role.word(), role.macro());
        } else {
            stream = window;
            Storage storage = banking.storage();
            if (storage.isBanked() && storage.window() != window) {
                findings.report(
                        Code.STREAM_ELSEWHERE,
                        name,
                        "storage is read through `"
                                + banking.windows().get(storage.window()).name() + "`, the first Window that shows it");
            }
        }
    }

    private void macro(String key, Span role, Expr.Name name) {
        Symbol symbol = table.meaning(module, name);
        Span span = name.span(role.file());
        int arguments = role.text().equals("show") ? 1 : 0;
        if (symbol == null || symbol.module() != module) {
            findings.report(
                    Code.ROLE_ELSEWHERE,
                    span,
                    "a role names a macro of the driver's own Module, and `" + span.text() + "` is none");
        } else if (symbol.kind() != Definition.Kind.MACRO
                || !table.modules()
                        .get(module)
                        .macros()
                        .get(symbol.slot())
                        .parameters()
                        .fits(arguments)) {
            findings.report(
                    Code.ROLE_IS_NO_MACRO,
                    span,
                    "`" + role.text() + "` is a macro of " + Notation.count(arguments, "parameter"));
        } else {
            macros.put(key, symbol);
        }
    }

    private void checkComplete(Span site) {
        if (table.project().modules().get(module).phases().size()
                < table.project().phasing().count()) {
            findings.report(
                    Code.DRIVER_NOT_RESIDENT,
                    site,
                    "every Phase needs the driver; add `" + table.moduleName(module) + "` to `resident`");
        }
        for (String role : banking.storage().exists() ? List.of("open", "read") : List.<String>of()) {
            require(role, -1, Code.ROLE_MISSING, site);
        }
        for (int window = 0; window < banking.windows().size(); window++) {
            require("show", window, Code.WINDOW_NOT_DRIVEN, site);
            require("showAt", window, Code.WINDOW_NOT_DRIVEN, site);
            if (declared.containsKey(key("push", window)) || declared.containsKey(key("pull", window))) {
                require("push", window, Code.WINDOW_NOT_DRIVEN, site);
                require("pull", window, Code.WINDOW_NOT_DRIVEN, site);
            }
        }
        if (banking.storage().isBanked()) {
            require("stream", -1, Code.STREAM_MISSING, site);
        }
    }

    private void require(String role, int window, Code code, Span site) {
        if (!declared.containsKey(key(role, window))) {
            findings.report(code, site, "this Target's driver needs a line `.driver " + key(role, window) + " ...`");
        }
    }

    private String key(String role, int window) {
        return window < 0 ? role : role + " " + banking.windows().get(window).name();
    }

    /** Its Module, or -1 if the program has no driver. */
    public int module() {
        return module;
    }

    /** The Window that it reads storage through, or -1. */
    public int stream() {
        return stream;
    }

    /** How many Windows it switches: all, or none if there is no driver. */
    public int driven() {
        return module < 0 ? 0 : banking.windows().size();
    }

    /**
     * The macro for a role, or null.
     *
     * @param window -1 for a role that has none
     */
    public @Nullable Symbol macro(String role, int window) {
        return macros.get(key(role, window));
    }
}
