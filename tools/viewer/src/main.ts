import type { Report } from "./data/report";
import { reportPage } from "./report/page";
import "./style/theme.css";
import "./style/controls.css";
import "./style/stage.css";
import "./style/report.css";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as Report;
document.body.append(reportPage(data));
