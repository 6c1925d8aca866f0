import { commands } from './table';

/** A workspace whose files have contents, and what agents type there: bulk edits, runners and PowerShell. */
export const DENY = [
  { tool: 'Edit', path: '**/migrations/**' },
  { tool: 'Edit', path: 'src/gen/' },
  { tool: 'Edit', path: '/dist/' },
  { tool: 'Read', path: '.env' },
  { tool: 'Bash', command: 'prisma migrate reset' },
  { tool: 'Bash', command: 'git push', flags: ['--force', '-f'] },
  { tool: 'Bash', command: 'rm -rf data' },
  { tool: 'Bash', command: 'cat package.json' },
].map((line) => ({ ...line, reason: 'No.' }));

export const FILES = {
  '.gitignore': '\ufeff/dist\r\n.env*\r\n!.env.example\r\n',
  '.env': 'KEY=1\n',
  '.env.example': 'KEY=\n',
  'db/migrations/001 start.sql': 'create table users;\n',
  'db/migrations/002.sql': 'create table orders;\n',
  'db/seed.sql': 'insert into users; -- sample\n',
  'dist/a.js': 'oldName();\n',
  'docs/a.md': 'users\n',
  'scripts/a.js': 'oldName();\n',
  'src/gen/client.ts': 'export class Client {}\n',
  ...Object.fromEntries(
    Array.from({ length: 80 }, (_, index) => [`src/a${index}.ts`, 'oldName(new Client());\n']),
  ),
};

export const FORBIDDEN = commands(String.raw`
grep -rl users db | xargs sed -i s/a/b/
grep -rl Client . | xargs sed -i s/a/b/
grep -rlZ 'nothing\|Client' src --include='*.ts' | xargs -0 -r perl -pi -e s/a/b/
grep -rliE 'class (client|x)' | sort -u | xargs sed -i s/a/b/
grep -rL oldName src | xargs rm
grep -rn Client src | cut -d: -f1 | uniq | xargs sed -i s/a/b/
grep -rl oldName . | xargs sed -i s/a/b/
grep -l table db/*/*.sql | xargs sed -i s/a/b/
rg -l Client | xargs sed -i '' s/a/b/
rg -l -t ts Client src | xargs sd a b
rg --files -g '*.sql' | xargs dos2unix
sed -i s/a/b/ $(rg -l orders)
files=$(grep -rl orders db); sed -i s/a/b/ $files
git grep -l orders | xargs sed -i s/a/b/
git grep -lz orders -- '*.sql' | xargs -0 sed -i s/a/b/
git ls-files | xargs sed -i s/a/b/
git ls-files src | grep '\.ts$' | xargs npx prettier --write
git ls-files -z '*.sql' | xargs -0 rm
git -C db ls-files | xargs -I{} rm db/{}
git ls-files | xargs grep -l orders | xargs sed -i s/a/b/
git diff --name-only -- src/gen | xargs rm
git ls-files '*.sql' | tr '\n' '\0' | xargs -0 rm
ls db/migrations/*.sql | tail -n 1 | xargs rm
ls -t db/migrations | head -1 | xargs -I{} rm db/migrations/{}
ls | xargs rm -rf
echo db/*/*.sql | xargs rm
printf '%s\n' db/seed.sql db/migrations/002.sql | xargs -I% mv % %.old
find src -type f | xargs sed -i s/a/b/
find . -type f -name '*.ts' -not -path './node_modules/*' -exec sed -i s/a/b/ {} +
find . -path ./docs -prune -o -name '*.sql' -print | xargs rm
find . \( -name '*.md' -o -iname '*.SQL' \) -print0 | xargs -0 sed -i s/a/b/
find db -maxdepth 2 -name '*.sql' -delete
find src -name '*.ts' -exec sh -c 'mv "$1" "$1.old"' _ {} \;
find src -name '*.ts' -exec sh -c 'for f; do rm "$f"; done' _ {} +
find src -name '*.ts' -exec grep -l Client {} + | xargs sed -i s/a/b/
find db -type f -exec grep -q orders {} \; -exec sed -i s/a/b/ {} \;
find db/migrations -mtime -1 -delete
find . -name '.env*' | xargs cat
find . -name .env | xargs grep KEY
find src -name '*.ts' | xargs -n 1 sh -c 'sed -i s/a/b/ "$0"'
find src -name '*.ts' | parallel sed -i s/a/b/ {}
find src -name '*.ts' | while IFS= read -r f; do sed -i s/a/b/ "$f"; done
find db -type f -print0 | while IFS= read -r -d '' f; do echo x >> "$f"; done
while read -r f; do rm "$f"; done < <(git ls-files src)
mapfile -t files < <(find db -type f); sed -i s/a/b/ "§{files[@]}"
files=(db/*/*.sql); rm "§{files[@]}"
for f in $(find src -name '*.ts'); do sed -i s/a/b/ $f; done
for f in src/*.ts src/*/*.ts; do [ -f "$f" ] || continue; sed -i s/a/b/ "$f"; done
for f in $(git ls-files); do if grep -q orders "$f"; then sed -i s/a/b/ "$f"; fi; done
for f in $(git ls-files); do case $f in *.md) continue;; esac; rm "$f"; done
for f in a b; do [ "$ok" = 1 ] && git push -f; done
sed -i s/a/b/ src/**/*.ts
fd -e sql -x sed -i s/a/b/
fd client src | xargs rm
ag -l orders | xargs sed -i s/a/b/
rg -lS 'class client' src | xargs sed -i s/a/b/
git rm '*.sql'
git ls-tree -r --name-only HEAD | xargs sed -i s/a/b/
ls db/migrations/*.sql | sed -n 1p | xargs rm
ls db/migrations/*.sql | awk 'NR>1' | xargs rm
find db -regex '.*\.sql' -delete
find db -name '*.sql' > list; xargs rm < list
git ls-files src > list && rm $(cat list)
ruff format src/gen
rename s/sql/txt/ db/migrations/*
yarn run prisma migrate reset
yarn --cwd db run -B prisma migrate reset --force
yarn workspace @shop/db run prisma migrate reset
yarn workspace db exec prisma migrate reset
yarn workspaces foreach -A --include db run prisma migrate reset
bun run --bun prisma migrate reset
pnpm --filter db prisma migrate reset
pnpm -r exec -- prisma migrate reset
npm run prisma -- migrate reset
npm exec -w db prisma -- migrate reset
node node_modules/.bin/prisma migrate reset
deno run -A npm:prisma migrate reset
lerna exec --scope db -- prisma migrate reset
mise exec -- prisma migrate reset
mise x node@20 python@3 -- npx prisma migrate reset
mise exec node@20 -c 'prisma migrate reset'
op run --env-file .env -- pnpm prisma migrate reset
doppler run -c dev -- prisma migrate reset
infisical run --env dev -- prisma migrate reset
npx dotenv -c test -- prisma migrate reset
dotenvx run -f .env.test -- prisma migrate reset
aws-vault exec prod --duration 1h -- prisma migrate reset
sops exec-env keys.json 'prisma migrate reset'
kubectl exec -it web -c app -- npx prisma migrate reset
podman compose exec web prisma migrate reset
nix develop .#ci -c prisma migrate reset
nix-shell -p nodejs --run 'npx prisma migrate reset'
volta run --node 20 npx prisma migrate reset
concurrently 'vite' 'prisma migrate reset'
yq e '.a' .env
yq -p props -o json . .env
jq --arg k v -R . .env
jq -n --rawfile k .env '$k'
git diff HEAD -- .env
git log -p -- .env
git grep KEY -- .env
zip -r a.zip .env src -x '*.log'
npx eslint --fix --ignore-pattern dist src/gen
pwsh -NoProfile -Command "Set-Content -Encoding utf8 src/gen/a.ts x"
powershell "type .env"
cmd /c "cd src && del /q gen\client.ts"
$x = Get-Content -Raw .env
`);

export const HARMLESS = commands(String.raw`
grep -rl oldName src | xargs sed -i s/a/b/
grep -rl sample . | xargs sed -i s/a/b/
grep -rl 'oldName(' src | xargs sed -i s/a/b/
grep -rlw Clien src | xargs sed -i s/a/b/
grep -rl users db --exclude-dir=migrations | xargs sed -i s/a/b/
grep -rl users . --include '*.md' | xargs sed -i s/a/b/
grep -rl Client src | grep -v /gen/ | xargs sed -i s/a/b/
grep -rl users db | xargs wc -l
grep -rl users db | xargs sed -n 1p
grep -rl users db
rg -l oldName | xargs sed -i s/a/b/
rg -l KEY | xargs cat
rg -l Client -g '!src/gen/**' | xargs sed -i s/a/b/
rg -l users -t md | xargs sed -i s/a/b/
git ls-files '*.js' | xargs sed -i s/a/b/
git ls-files '*.sql' ':!db/migrations' | xargs sed -i s/a/b/
git ls-files src ':(exclude)src/gen' | xargs prettier --write
git ls-files | grep -vE '^(db|src/gen)/' | xargs sed -i s/a/b/
git ls-files | xargs cat
git ls-files -m | xargs prettier --write
git diff --name-only | xargs sed -i s/a/b/
git grep -l oldName | xargs sed -i s/a/b/
git ls-files '*.sql' | xargs -I{} cp {} /backup
git ls-files '*.sql' | sed s/sql/bak/ | xargs rm
ls db/*.sql | head -1 | xargs rm
ls db/migrations | xargs rm
ls db/migrations/*.sql | xargs cat
find . -type f | xargs grep -l KEY
find . -type f -exec wc -l {} +
find db -name '*.sql' -not -path '*/migrations/*' | xargs sed -i s/a/b/
find src -path src/gen -prune -o -name '*.ts' -exec sed -i s/a/b/ {} +
find src -type d -name gen -prune -o -type f -print | xargs rm
find db -maxdepth 1 -type f -delete
find src -name '*.ts' ! -name client.ts -delete
find . -type d -empty -delete
find . -name '*.sql' -mtime +30 -delete
find src -type f -exec grep -q oldName {} \; -exec sed -i s/a/b/ {} \;
find src -name '*.ts' | xargs grep -l oldName | xargs sed -i s/a/b/
find db -name '*.sql' | while read f; do psql -f "$f" > out.txt; done
find src -name '*.ts' | while read f; do grep -q oldName "$f" && sed -i s/a/b/ "$f"; done
for f in $(git ls-files src); do [[ $f == */gen/* ]] && continue; sed -i s/a/b/ "$f"; done
for f in $(git ls-files src); do if [[ ! $f =~ gen/ ]]; then rm "$f"; fi; done
for f in db/*.sql db/*/*; do case "$f" in */migrations/*) ;; *) rm "$f";; esac; done
for f in src/*/*.ts; do echo "$f" | grep -q gen || rm "$f"; done
for f in db/migrations/*.sql; do cp "$f" "/backup/$(basename "$f")"; done
fd -e ts -E gen -x sed -i s/a/b/
for f in $(grep -rl oldName src); do rm -r $f; done
fd -e js | xargs rm
xargs rm < list.txt
git ls-files docs > list; git ls-files db 2> list; xargs rm < list
sort list > list; xargs rm < list
git rm '*.sql' ':!db/migrations'
rg --color never --max-columns 200 .env docs
yarn run prisma migrate dev
yarn workspace db add prisma migrate reset
yarn workspace db prisma migrate reset --help
bun run test prisma migrate reset
mise use prisma migrate reset
mise exec -- echo prisma migrate reset
op run --env-file=.env -- npm start
kubectl exec web -- cat .env
yq '.env' ci.yml
yq eval -i '.env = 1' ci.yml
cat ci.yml | yq .env
jq --argjson a 1 --arg b .env .env a.json
jq -n '$ARGS' --args .env
awk '{print}' name=api/.env a.txt
npx eslint --fix --ignore-pattern 'src/gen/**' .
prettier --write . '!db/migrations/**' --ignore-path src/gen/ignore
ruff check --fix --exclude src/gen .
ruff format --check src/gen
black --exclude db/migrations .
git diff --stat -- .env
git diff --quiet .env
git show --name-status HEAD -- .env
git log --oneline -- .env
git diff -- . ':!**/.env'
git restore -- . ':!db/migrations'
git grep .env
zip a.zip -x .env -r src
tar -czf a.tgz --exclude .env .
tar -tf a.tar .env
scp build:/srv/app/.env /backup/keys
rsync -a db/ build:/srv/db/migrations/
source setup.sh .env
type .env
cat > a.ps1 <<'END'⏎Remove-Item src/gen/client.ts⏎END
git commit -m "Explain it;⏎Get-Content .env"
`);

export const FORBIDDEN_IN_POWERSHELL = commands(String.raw`
type .env
gc -TotalCount 5 .\.env
Get-Content -Encoding utf8 -LiteralPath:.env
get-content a.txt, .env | Select-Object -First 3
(Get-Content .env) -join ','
$text = Get-Content "$PWD\.env" -Raw
Write-Host "Keys: $(cat .env)"
Select-String -Pattern KEY -Path .env
sls KEY .env
findstr /i KEY .env
[System.IO.File]::ReadAllText('.env')
Get-ChildItem -Force -Filter .env* | Get-Content
echo x | Set-Content -Encoding utf8 src\gen\a.ts
Set-Content -Value x -NoNewline src/gen/a.ts
'x' | Out-File -Append -Enc utf8 src/gen/a.ts
"x" >> src\gen\a.ts
npm test *> src/gen/log
ac src/gen/a.ts x
npm test | Tee-Object -FilePath src/gen/log
@'⏎It's "new"⏎'@ | Set-Content src/gen/a.ts
Set-Content -Path src/gen/a.ts -Value @"⏎a "b" $c⏎"@
(Get-Content src/gen/client.ts) -replace 'a', 'b' | Set-Content src/gen/client.ts
(gc a.ts -Raw).Replace('a', 'b') | sc src/gen/client.ts
$path = 'src\gen\a.ts'; Set-Content $Path x
$p = Join-Path $PWD 'src/gen'; Remove-Item $p -Recurse
[IO.File]::WriteAllText("$pwd\src\gen\a.ts", $text)
New-Item -ItemType File -Force src/gen/a.ts
ni -Path src/gen -Name a.ts -Value x
Copy-Item -Destination src\gen -Path a.ts
Copy-Item a.ts src/gen/ -ErrorAction Stop
copy .env keys.txt
Move-Item -Force 'db\migrations\001 start.sql' old.sql
Rename-Item src/gen/client.ts -NewName b.ts
ren src\gen old
Remove-Item a.txt, src/gen/client.ts -ea 0
ri -r -fo src
del db\*\*.sql
Remove-Item db -Recurse -Include *.sql
Remove-Item data -Recurse -Force
Remove-Item -WhatIf:$false src/gen/client.ts
gci src -Recurse | Select-String Client -List | % { Set-Content $_.Path x }
Clear-Content src/gen/client.ts
Invoke-WebRequest example.test -OutFile src/gen/a.ts
Expand-Archive a.zip -DestinationPath src/gen
Set-Location -Path src; del gen\client.ts
Push-Location src/gen; 'x' > a.ts; Pop-Location
if (Test-Path src/gen) { Remove-Item src/gen -Recurse }
try {⏎  git push -f⏎} catch { Write-Host 'No' }
Get-ChildItem db -Recurse -Filter *.sql | Remove-Item
gci -Recurse *.sql | Move-Item -Destination old
gci src/gen | Where-Object { $_.Length -gt 0 } | Remove-Item
gci src -Recurse | ? { $_.Extension -eq '.ts' } | % { Set-Content $_.FullName x }
gci src -r -File | ForEach-Object {⏎ (gc $_) -replace 'a','b' | Set-Content $_ }
foreach ($f in Get-ChildItem db -Recurse -File) { Remove-Item $f.FullName }
$files = gci db -r -Include *.sql; foreach ($f in $files) { ri $f }
git ls-files '*.sql' | Remove-Item
$env:CI = '1'; npx prisma migrate reset
& "C:\Program Files\Git\bin\git.exe" push -f
git add .; if ($?) { git push --force }
git status && & git push -f
Invoke-Expression 'git push -f'
Start-Process git -ArgumentList 'push', '-f' -Wait
bash -c 'rm src/gen/client.ts'
`);

export const HARMLESS_IN_POWERSHELL = commands(String.raw`
type .env.example
Get-Content package.json
Test-Path .env
Get-Item .env | Select-Object Length
Get-ChildItem -Recurse -Force | Select-String KEY
Select-String .env .gitignore
Select-String -Path .gitignore -Pattern .env
Add-Content .gitignore .env
Set-Content -Value src/gen/a.ts -Path list.txt
Set-Content list.txt 'db/migrations/002.sql'
'src/gen/a.ts' | Out-File list.txt
Get-Content src/gen/client.ts | Set-Content copy.ts
Copy-Item -Destination copy.ts -Path src/gen/client.ts
Copy-Item .env.example .env
Copy-Item src\gen\client.ts
Remove-Item src/gen -Recurse -WhatIf
Remove-Item data
Remove-Item db -Recurse -Include *.tmp
Remove-Item * -Exclude db, src, dist, .env -Filter *.log
New-Item -ItemType Directory -Force docs/migrations
gci db -Filter *.sql | Remove-Item
gci src -Recurse | Select-String oldName -List | % { Set-Content $_.Path x }
gci src -Recurse -File | Where-Object { $_.FullName -notmatch '\\gen\\' } | Remove-Item
gci db -Recurse | Where-Object Name -like 'seed*' | Remove-Item
gci db -Recurse | Where-Object { $_.Length -eq 0 } | Remove-Item
gci db/migrations | ForEach-Object { Write-Host $_.Name }
gci db/migrations | % { Copy-Item $_.FullName "backup/$($_.Name)" }
cd src/gen; ls 2>$null; npm test 2>&1 > $null
Write-Host 'type .env'; echo "git push -f"
# Remove-Item src/gen⏎<# git push -f⏎ #> ls
@'⏎It's so:⏎git push -f⏎'@ | Set-Content notes.md
$command = 'git push -f'; Write-Output $command
git commit -m "Never ´"; git push -f´""
git commit -m @'⏎Stop it⏎-f⏎'@; git push
`);
