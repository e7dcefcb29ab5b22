// Trains the model and writes its weights. The same data gives the same bytes.
import { writeFileSync } from 'node:fs';
import { pack } from '../src/verdict/model/model';
import { confidenceCurve } from './calibrate';
import { crossValidate, fitUrls } from './cross-validate';
import { dataFolder } from './data-folder';
import { loadPages, loadUrls } from './dataset';
import { parsePages } from './pages';
import { summarise } from './tables';

const folder = dataFolder('train');
const [allUrls, allPages] = [loadUrls(folder), parsePages(loadPages(folder))];
const { model, urls, pages } = crossValidate(allUrls, allPages, fitUrls(allUrls, allPages));

const save = (name: string, json: string): void =>
  writeFileSync(new URL(`../src/verdict/model/${name}`, import.meta.url), `${json}\n`);
save('weights.json', pack(model));
save('confidence.json', JSON.stringify(confidenceCurve([urls, pages])));

console.log('Cross-validated by domain and by template:');
console.table({ URL: summarise(urls), 'URL and page': summarise(pages) });
