// Makes one call to Secrets and prints its result. What is kept between processes can only be seen from
// another.

#include "engine/workspace/workspace.h"

#include <QTextStream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString call = QCoreApplication::arguments().value(1);
    const QString argument = QCoreApplication::arguments().value(2);
    penstock::Workspace workspace;
    penstock::Secrets& secrets = workspace.secrets();
    QTextStream out(stdout);
    try {
        if (call == "hasKeychain")
            out << (secrets.hasKeychain() ? "yes" : "no");
        else if (call == "storeInKeychain")
            out << secrets.storeInKeychain(argument);
        else if (call == "expand")
            out << secrets.expand(argument);
        else if (call == "generated")
            out << secrets.generated(argument);
        else if (call == "release")
            secrets.release(argument, [](const QString&) { return false; });
    } catch (const penstock::Error& error) {
        out << error.text();
    }
    return 0;
}
