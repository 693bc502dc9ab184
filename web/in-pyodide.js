// Runs the half of the build that needs the page's own Python: tools/web/inside.py.
import { loadPyodide } from "pyodide";

const [project, work] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/build", work);
try {
  pyodide.runPython(`
import sys
sys.path[:0] = ["/project", "/build/packages"]
from tools.web.inside import main
main()
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
