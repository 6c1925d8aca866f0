/** Deny lines, a workspace, and the commands that they must stop or let through. */
export const DENY = [
  { tool: 'Bash', command: 'git commit', flags: ['--no-verify', '-n'], reason: 'Hooks must run.' },
  { tool: 'Bash', command: 'git push', flags: ['--force', '-f'], reason: 'History is shared.' },
  { tool: 'Bash', command: 'git reset --hard', reason: 'It loses work.' },
  { tool: 'Bash', command: 'npm install', reason: 'Use pnpm.' },
  { tool: 'Bash', command: 'pip install', reason: 'Use uv.' },
  { tool: 'Bash', command: 'kubectl delete', reason: 'Ask first.' },
  { tool: 'Bash', command: 'terraform apply', flags: ['-auto-approve'], reason: 'Read the plan.' },
  { tool: 'Bash', command: 'docker compose down', flags: ['-v', '--volumes'], reason: 'It loses data.' },
  { tool: 'Bash', command: 'rm -rf /', reason: 'No.' },
  { tool: 'Bash', command: 'make deploy', scope: 'api', reason: 'CI deploys the API.' },
  { tool: 'Edit', path: '**/migrations/**', reason: 'Migrations are written by hand.' },
  { tool: 'Edit', path: '*.lock', reason: 'Generated.' },
  { tool: 'Read', path: '.env', reason: 'Secrets.' },
  { tool: 'Bash', field: 'command', pattern: 'DROP\\s+TABLE', reason: 'Ask first.', scope: '' },
];

export const FILES = {
  '.rulescope/deny.jsonl': DENY.map((line) => `${JSON.stringify(line)}\n`).join(''),
  'db/migrations/001.sql': '',
  'db/seed.sql': '',
  'api/Makefile': '',
  'docs/migrations.md': '',
  'src/a.ts': '',
  'node_modules/orm/migrations/a.js': '',
  '.env': '',
  '.env.example': '',
  schema: '-> db/migrations',
  'first.sql': '-> db/migrations/001.sql',
  'next.sql': '-> db/migrations/002.sql',
};

/** One command a line; `⏎` stands for a line break. */
export const commands = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('§', '$'));

export const FORBIDDEN = commands(String.raw`
git commit -m x --no-verify
git commit -nm x
git commit -anm "x"
git commit --no-veri -m x
git commit -m"x" -n
git push origin main --force
git push -uf origin main
git push origin +main
git push --force-with-lease --force
git push "--force"
git push --fo''rce
git push $'--force'
git push \⏎  --force
git -C api push -f
git -c user.name=x --no-pager push -f
git --git-dir .git push -f
git reset HEAD~1 --hard
/usr/bin/git push -f
\git push -f
git.exe push -f
"C:\Program Files\Git\bin\git.exe" push -f
npm test && git push -f
false || git push -f
ls; git push -f &
ls⏎git push -f
git push -f 2>&1 | tail -3
(cd api && git push -f)
{ git push -f; }
! git push -f
if true; then git push -f; fi
for r in a b; do git push -f $r; done
while true; do git push -f; done
case x in x) git push -f;; esac
[[ -n $(git push -f) ]]
echo "$(git push -f)"
echo ´git push -f´
out=$(git push -f)
export out=$(git push -f)
echo §{x:-$(git push -f)}
echo $(( $(git push -f) + 1 ))
diff <(git push -f) x
cat <<END⏎$(git push -f)⏎END
ship() { git push "$@"; }; ship -f
flag=--force; git push $flag
cmd="git push -f"; $cmd
args=(push -f); git "§{args[@]}"
$(which git) push -f
git push {-f,origin}
HUSKY=0 A="b c" git push -f
env -u X A=1 git push -f
env -S "git push -f"
sudo -u deploy -E git push -f
sudo -- git push -f
command git push -f
exec git push -f
time git push -f
timeout -s KILL 30 nice -n 5 nohup git push -f
echo main | xargs -n 1 git push -f origin
echo main | xargs -I{} sh -c 'git push -f origin {}'
find . -name .git -exec git push -f \;
sh -c 'git push -f'
bash -lc "cd api && git push --force"
bash -euo pipefail -c 'git push -f'
bash -c "sh -c 'git push -f'"
bash <<'END'⏎git push -f⏎END
bash <<< 'git push -f'
echo 'git push -f' | sh
cat <<END | bash⏎git push -f⏎END
eval "git push -f"
ls **/*.ts(.); git push -f
bash +x -c 'git push -f'
flock a.pid -c 'git push -f'
script -qc 'git push -f' /dev/null
parallel git push -f ::: a b
trap 'git push -f' EXIT
watch -n 5 git push -f
ssh build 'git push -f'
cmd /c "git push -f"
powershell -NoProfile -Command "git push -f"
git submodule foreach 'git push -f'
git rebase -x 'git commit --amend -n' main
git commit -m "$(cat <<'END'⏎It's done (really)⏎END⏎)" --no-verify
npm i left-pad
pnpm terraform apply -auto-approve
npm --prefix api install
npx -y npm@10 install
python3 -m pip install requests
pip3.12 install requests
uv run --with x pip install y
kubectl -n prod delete pod web
kubectl --context=prod delete pod web
terraform -chdir=infra apply -auto-approve
terraform apply --auto-approve
docker compose -f dev.yml down -v
docker-compose down --volumes
rm -fr /
rm --recursive -f x /
cd api && make deploy
make -C api deploy
psql -c "DROP  TABLE users"
echo x > db/migrations/002.sql
echo x >>db/migrations/001.sql
ls &> db/migrations/log
> db/migrations/001.sql
{ echo x; } >| db/migrations/001.sql
cat > db/migrations/002.sql <<END⏎x⏎END
echo x | sudo tee -a db/migrations/001.sql
sed -i s/a/b/ db/migrations/001.sql
sed -i '' -e s/a/b/ db/migrations/001.sql
sed -Ei.bak s/a/b/ db/migrations/*.sql
perl -pi -e s/a/b/ db/migrations/001.sql
mv db/migrations/001.sql old.sql
mv db/seed.sql db/migrations
mv db old
cp db/seed.sql db/migrations/
cp -t db/migrations db/seed.sql
cp other/yarn.lock .
rm -- db/migrations/001.sql
rm -rf db/migrations
rm -rf db
rm -rf *
rm db/*/001.sql
rm db/{seed.sql,migrations/001.sql}
rm src/../db/migrations/001.sql
rm db\migrations\001.sql
rm 'db\migrations\001.sql'
rm "$PWD/db/migrations/001.sql"
rm "$(git rev-parse --show-toplevel)/yarn.lock"
cd db/migrations && rm 001.sql
cd db; cd migrations; touch 002.sql
pushd db && echo x > migrations/001.sql
dir=db/migrations; rm $dir/001.sql
for f in db/migrations/*; do rm "$f"; done
echo x > schema/001.sql
echo x > first.sql
echo x > next.sql
echo x > schema/../migrations/001.sql
git rm db/migrations/001.sql
git -C db mv migrations/001.sql a.sql
git checkout main -- db/migrations
find db/migrations -name '*.sql' -delete
find . -name '*.sql' -exec rm {} +
find db/migrations -type f | xargs rm
grep -rl users db/migrations | xargs sed -i s/a/b/
find . -maxdepth 1 -name '*.lock' -delete
dd if=/dev/zero of=db/migrations/001.sql
truncate -s 0 db/migrations/001.sql
ln -sf x db/migrations/001.sql
curl -sSo db/migrations/002.sql example.test
apply_patch <<'END'⏎*** Begin Patch⏎*** Delete File: db/migrations/001.sql⏎*** End Patch⏎END
git apply <<'END'⏎--- a/yarn.lock⏎+++ b/yarn.lock⏎END
cat .env
cat .env*
head -n 5 api/.env
grep KEY .env
grep -e KEY .env
source .env
wc -l < .env
cp .env copy
cd api && cat ../.env
export $(cat .env | xargs)
`);

export const HARMLESS = commands(String.raw`
git commit -m x
git commit -m "--no-verify"
git commit -m -n
git commit -am "never use --no-verify or -n"
git commit -mn
git commit --message -n
git commit -uno -m x
git commit -m x -- -n
git commit --amend --no-edit
git commit --no-verify-signatures
git commit -F - <<END⏎git push --force⏎END
git commit -m "$(cat <<'END'⏎Stop git push --force; explain $(git push -f)⏎END⏎)"
git commit -m x && git log -n 3
git commit -m x | head -n 1
git log -n 5 --grep commit
git merge --no-verify topic
git commit-tree -n
git push
git push --force-with-lease
git push --force-with-lease=main:abc --force-if-includes
git push --follow-tags
git push --no-force
git push -o -f origin
git push origin fix-f
git push origin feature/--force
git push -n
git push --force --help
git push && rm -f x
git push # --force
git fetch --force
git -C push fetch -f
git stash push -f
git help push --force
git checkout -f push
git reset --soft HEAD~1
git reset -- --hard
git config alias.pf "push --force"
legit push -f
git-lfs push -f
grep -rn "git push --force" docs/
rg 'git commit --no-verify'
echo git push --force
echo 'git push -f' > notes.txt
echo "ls && git push -f"
echo '$(git push -f)'
echo "\$(git push -f)"
printf '%s\n' "git push -f" | wc -l
# git push --force
cat <<END⏎git push -f⏎END
cat > notes.md <<'END'⏎$(git push -f)⏎rm -rf db⏎END
python3 - <<END⏎print("git push -f")⏎END
node -e "console.log('git push -f')"
ship() { git push -f; }
cmd="git push -f"; echo $cmd
flag=--force; flag=-u; git push $flag
MESSAGE="git push -f" npm test
sh -c 'echo git push -f'
sh -c 'echo "$0"' 'git push -f'
bash -n -c 'git push -f'
bash release.sh 'git push -f'
sudo -u git ls push -f
sudo -n git commit -m x
nice -n 5 git commit -m x
echo a | xargs -n 1 git commit -m
command -v npm install
man git push -f
pnpm install
npm run install
npm --silent run install
npm uninstall left-pad
npm view install
pip list
uv pip install requests
kubectl get pods delete
kubectl describe pod delete-me
terraform apply
terraform plan -auto-approve
docker compose down
docker compose up -v
rm -rf build
rm -f /
make deploy
make -C api test
(cd api && ls); make deploy
cd api && cd .. && make deploy
psql -c "SELECT * FROM drop_table"
cat db/migrations/001.sql
ls -la db/migrations
cat db/migrations/001.sql > copy.sql
grep -r users db/migrations > found.txt 2>&1
sort < db/migrations/001.sql
sed -n 1,5p db/migrations/001.sql
sed s/a/b/ db/migrations/001.sql | tee out.sql
sed -i 's|db/migrations/a|b|' src/a.ts
sed -i -e db/migrations/d src/a.ts
cp db/migrations/001.sql copy.sql
cp -r db/migrations backup-of-them
cp db/seed.sql db/
cp yarn.lock yarn.lock.bak
mv src/a.ts db
mv src/a.ts .
echo db/migrations/001.sql > list.txt
echo "x > db/migrations/001.sql"
echo x > docs/migrations.md
echo x > db/migrations-old/a.sql
echo x > docs/migrations
echo x > db/migrations/../seed.sql
echo x > /elsewhere/migrations/a.sql
touch -r db/migrations/001.sql stamp
rm db/seed.sql
rm db/*.sql
rm first.sql
rm schema
rm -rf node_modules src
cd db/migrations && ls 2>&1 >/dev/null
cd db/migrations && cd - && rm a.txt
(cd db/migrations && ls) && touch a.txt
cd db/migrations | cat; touch a.txt
cd "$(mktemp -d)" && touch migrations/a.sql
ssh build 'rm db/migrations/001.sql'
git add db/migrations/001.sql
git diff db/migrations
git rm --cached db/migrations/001.sql
git restore --staged db/migrations/001.sql
git checkout fix/migrations/order
git checkout -b migrations/next
find db/migrations -name '*.sql'
find . -name '*.pyc' -delete
find . -type f -not -path '*/migrations/*' -exec sed -i s/a/b/ {} +
find db/migrations -exec cat {} \;
ln -s db/migrations/001.sql link.sql
tar -czf backup.tgz db/migrations
cat .env.example
cat *
cp .env.example .env
ls -l .env
test -f .env && echo yes
echo .env >> .gitignore
grep .env .gitignore
grep -r KEY --exclude .env .
git check-ignore .env
git commit -C HEAD -m x
git commit -F -n
git add -n . && git commit -m x
git remote add push -f url
gh pr create --title "git push --force" --body "rm -rf /"
: git push -f
awk '/git push -f/' a
[[ $a > db/migrations/x ]]
diff db/migrations/001.sql db/seed.sql
cp -r db/migrations /backup
sed -n '/-i/p' db/migrations/001.sql
grep -i x db/migrations/001.sql
tee out < db/migrations/001.sql
psql -f db/migrations/001.sql
perl -Mstrict -e 1 db/migrations/001.sql
cat .envrc
npm test -- install
sudo -l git push -f
docker compose run --rm web down -v
constructor toString __proto__
`);
